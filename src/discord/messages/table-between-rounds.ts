import { isOver } from '../../engine/round.js';
import { ungrouped } from '../../language/figure.js';
import { relativeTime } from './markdown.js';
import { absenceLines, notWaitingLines } from './table-absent.js';
import { badgeLines } from './table-badges.js';
import { fewestPurseLines, purseLines, totalsLines } from './table-purses.js';
import { resultStory, revealStory } from './table-story.js';
import { FEW, small, type TableText, type TableWords } from './table-words.js';

/** What the table is waiting for, and how long. */
function clockLines(words: TableWords): string[] {
  const { language, view } = words;
  const { clock, players, results } = view;
  if (!clock) return [];
  const duration = words.duration(clock);
  // Under the results, the bright button is invitation enough.
  if (clock.idle) return results && players.length > 0 ? [] : [language.say('clock-idle', { duration })];
  const awaited = players.filter(({ ready, waitedFor }) => !ready && waitedFor);
  const values = { duration, time: relativeTime(clock.until) };
  if (awaited.length === 0) return [language.say('clock-all-ready', values)];
  const waiting = players.length > FEW ? [language.say('table-waiting-for', { names: words.names(awaited) })] : [];
  return [...waiting, language.say('clock-bets', values)];
}

/** Under the results of others, nothing else tells one who has just joined what comes next. */
function dealPrompt(words: TableWords): string[] {
  const { results, players } = words.view;
  const joined = players.filter(
    ({ player, stakes, ready }) =>
      stakes.length > 0 && !ready && !results?.players.some((each) => each.player === player),
  );
  return results && joined.length > 0 ? [words.language.say('table-press-deal', { names: words.names(joined) })] : [];
}

function headline({ language, view }: TableWords): string {
  const { results, players } = view;
  if (results && !isOver(results.round)) return revealStory(language, results.round);
  if (results) {
    return language.say('table-result', {
      round: ungrouped(results.number),
      story: resultStory(language, results.round),
    });
  }
  if (players.length === 0) return language.say('table-bets-open');
  return language.say(players.length === 1 && players[0]?.stakes.length ? 'table-bet-alone' : 'table-bets-placed');
}

export function betweenRoundsText(words: TableWords): TableText {
  const { language, view } = words;
  const { results, closed, players } = view;
  const hands = results ? words.hands(results.round, (player) => words.name({ player })) : [];
  if (closed) {
    const status = [...(results ? [small(headline(words))] : []), language.say(`closed-${closed}`)];
    return { details: hands, status, smallPrint: [] };
  }
  const purses = purseLines(words);
  const totals = totalsLines(words);
  const primer = players.some(({ beginner }) => beginner) ? [language.say('explain-game')] : [];
  const earlier = [...badgeLines(words), ...absenceLines(words), ...words.notices()];
  const prompts = [...notWaitingLines(words), ...dealPrompt(words), ...clockLines(words)].map(small);
  if (purses.length > FEW) {
    // Without a picture the dealer's card is in the text, and must stay near the buttons.
    const details = words.pictured
      ? [...hands, ...earlier, ...purses, ...totals, ...primer]
      : [...primer, ...earlier, ...purses, ...totals, ...hands];
    return { details, status: [headline(words), ...prompts], smallPrint: [] };
  }
  const handsGiveResults = words.cards === 'with-balances' || words.cards === 'for-purses';
  const story = [
    words.fullness === 'least' ? small(headline(words)) : headline(words),
    ...(handsGiveResults ? fewestPurseLines(words) : [...purses, ...totals]).map(small),
  ];
  return {
    details: [...earlier, ...hands],
    status: [...(results ? [...story, ...primer.map(small)] : [...primer.map(small), ...story]), ...prompts],
    smallPrint: [],
  };
}
