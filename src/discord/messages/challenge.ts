import { ButtonStyle } from 'discord-api-types/v10';
import { HANDS } from '../../casino/challenge/hands.js';
import { type Asked, type ChallengeView, nameOfHand, type Result, type Verdict } from '../../casino/challenge/view.js';
import { count } from '../../engine/cards.js';
import type { Language } from '../../language/language.js';
import type { Picture } from '../../picture/drawing/scene.js';
import { DAY, SECOND } from '../../runtime/clock.js';
import { earnedLine } from './badges.js';
import { answerId, CHALLENGE_ID, shareId } from './challenge-ids.js';
import { PRACTICE_ID } from './coach-ids.js';
import { cardsText, totalText } from './hands.js';
import { boldName } from './markdown.js';
import { attach, button, type Line, type Message, row, text } from './parts.js';
import { rulesName } from './rules.js';

const squares = (results: readonly boolean[]): string =>
  results.map((isRight) => (isRight ? '🟩' : '🟥')).join('') + '⬜'.repeat(HANDS - results.length);

/** A day is a date in the server's zone already, so it is written with no further shift. */
const dateOf = ({ locale }: Language, day: number): string =>
  new Date(day * DAY).toLocaleDateString(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** Thousandths of a bet, as a whole percentage of one. */
const percentOf = (cost: number): number => Math.round(cost / 10);

function verdictLines(language: Language, { cards, dealer, move, best, cost, reason }: Verdict): Line[] {
  const values = {
    move: language.say(`move-${move}`),
    best: language.say(`move-${best}`),
    cards: cardsText(cards),
    dealer: cardsText([dealer]),
  };
  return [
    language.say(cost === 0 ? 'practice-right' : 'practice-wrong', values),
    language.say(`reason-${reason}`),
    cost > 0 && `-# ${language.say('challenge-cost', { move: values.move, percent: percentOf(cost) })}`,
  ];
}

/** Every move looks alike, so that no button gives the answer away. */
function handMessage(language: Language, view: ChallengeView, next: Asked, picture: Picture | undefined): Message {
  const { day, results, verdict, preset, rules } = view;
  const [gallery, file] = picture ? attach(picture, 'challenge', language.say('alt-practice')) : [];
  const title = `### ${language.say('challenge-title', { date: dateOf(language, day) })}`;
  const opening = results.length === 0 ? [title, language.say('challenge-welcome')] : [];
  const asked = language.say('practice-question', {
    cards: cardsText(next.cards),
    total: totalText(language, count(next.cards)),
    dealer: cardsText([next.dealer]),
  });
  const turn = { day, hand: nameOfHand(next) };
  return {
    components: [
      text(
        ...(verdict ? verdictLines(language, verdict) : opening),
        `### ${language.say('challenge-hand', { number: results.length + 1, hands: HANDS })}`,
      ),
      ...(gallery ? [gallery] : []),
      text(asked),
      row(...next.moves.map((move) => button(language.say(`move-${move}`), answerId(turn, move), ButtonStyle.Primary))),
      text(
        `-# ${squares(results)}`,
        `-# ${language.say('challenge-rules', { rules: rulesName(language, preset, rules) })}`,
      ),
    ],
    files: file && [file],
  };
}

function resultMessage(language: Language, view: ChallengeView, result: Result): Message {
  const { day, results, verdict, badges, endsAt } = view;
  const { right, cost, streak, points, place, takers } = result;
  return {
    components: [
      text(
        ...(verdict ? verdictLines(language, verdict) : []),
        `### ${language.say('challenge-score', { right, hands: HANDS })}`,
        squares(results),
        cost > 0 && language.say('challenge-given-away', { percent: percentOf(cost) }),
        language.say('challenge-place', { place, takers }),
        language.say('challenge-streak', { days: streak }),
        points > 0 && language.say('challenge-points', { points }),
        earnedLine(language, badges),
        `-# ${language.say('challenge-next', { time: `<t:${Math.floor(endsAt / SECOND)}:R>` })}`,
      ),
      row(
        button(language.say('button-share'), shareId(day), ButtonStyle.Primary),
        right < HANDS && button(language.say('button-practise-misses'), PRACTICE_ID),
      ),
    ],
  };
}

export const challengeMessage = (language: Language, view: ChallengeView, picture?: Picture): Message =>
  view.result ? resultMessage(language, view, view.result) : handMessage(language, view, view.next as Asked, picture);

/** It has no card and no move, so it gives no answer away. */
export function shareMessage(
  language: Language,
  name: string,
  day: number,
  { results, streak }: { results: boolean[]; streak: number },
): Message {
  const values = { name: boldName(language, name), right: results.filter(Boolean).length, hands: HANDS };
  return {
    components: [
      text(
        `### ${language.say('challenge-title', { date: dateOf(language, day) })}`,
        language.say('challenge-shared-score', values),
        squares(results),
        language.say('challenge-streak', { days: streak }),
      ),
      row(button(language.say('button-take-challenge'), CHALLENGE_ID)),
    ],
  };
}
