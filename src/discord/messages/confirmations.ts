import { ButtonStyle } from 'discord-api-types/v10';
import type { Asked } from '../../casino/confirmations.js';
import type { Undoable } from '../../casino/resets.js';
import { formatChips, type Tenths } from '../../engine/chips.js';
import { relativeTime } from './markdown.js';
import { button, type Message, row, text } from './parts.js';

function question({ id, until }: Asked, ...lines: string[]): Message {
  const confirm = button('Confirm', { kind: 'confirm', question: id }, ButtonStyle.Danger);
  const cancel = button('Cancel', { kind: 'cancel', question: id });
  return { components: [text(...lines, `-# This expires ${relativeTime(until)}.`), row(confirm, cancel)] };
}

export const resetAllQuestion = (asked: Asked & { startingChips: Tenths }): Message =>
  question(
    asked,
    `**Reset everyone to ${formatChips(asked.startingChips)} chips?**`,
    'Statistics and the leaderboard start again, and bets not yet dealt are cancelled. `/casino undo` can take it back for seven days.',
  );

export function undoQuestion(asked: Asked & { reset: Undoable }): Message {
  const { retired, at } = asked.reset;
  return question(
    asked,
    `**Undo the reset of ${'player' in retired ? `<@${retired.player}>` : 'everyone'}, made ${relativeTime(at)}?**`,
    'Chips and statistics go back to what they were before it. **Play since then is discarded**, and so are daily chips and grants.',
  );
}

export const forgetQuestion = (asked: Asked): Message =>
  question(
    asked,
    "**Erase what this server's game holds on you?**",
    "Your chips, statistics, rank and seats go for good, and so does your name in the moderators' log.",
    'If you have less than the starting chips, or took daily chips in the last 24 hours, a hashed marker remembers only that, for 30 days, so that this refills nothing. Round records are shared with other players, and expire by themselves within seven days.',
  );
