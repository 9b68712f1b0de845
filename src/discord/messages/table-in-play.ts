import type { ClockView, PlayerView } from '../../casino/tables/view.js';
import { costOf } from '../../engine/moves.js';
import { MAX_SEATS } from '../../engine/rules.js';
import type { HandView, RoundView, SeatView } from '../../engine/view.js';
import { totalText } from './hands.js';
import { relativeTime } from './markdown.js';
import { absenceLines, notWaitingLines } from './table-absent.js';
import { nextBetsLines, previousLines } from './table-purses.js';
import { moveStory } from './table-story.js';
import { FEW, small, type TableText, type TableWords } from './table-words.js';

/** Somebody with a decision to make. */
interface Turn {
  player: PlayerView;
  seat: SeatView;
  hand: HandView;
  clock: ClockView;
}

function turnsIn({ view }: TableWords, round: RoundView): Turn[] {
  return round.seats.flatMap((seat) => {
    const player = view.players.find((each) => each.player === seat.player);
    const hand = seat.hands.find(({ active }) => active);
    return player?.clock && hand ? [{ player, seat, hand, clock: player.clock }] : [];
  });
}

const valuesOf = (words: TableWords, clock: ClockView): Record<'duration' | 'time', string> => ({
  duration: words.duration(clock),
  time: relativeTime(clock.until),
});

/** The longest clock, in a line that never wraps, since the moves stand on it; and one that is shorter, by name. */
function clockLines(words: TableWords, turns: Turn[]): { shared: string[]; own: string[] } {
  const { language } = words;
  const soonest = turns.toSorted((a, b) => a.clock.until - b.clock.until);
  // With room for one clock only, it is the one that runs out first.
  const shown = words.fullness === 'bare' ? soonest.slice(0, 1) : soonest;
  const longest = Math.max(...shown.map(({ clock }) => clock.seconds));
  const usual = shown.find(({ clock }) => clock.seconds === longest);
  if (!usual) return { shared: [], own: [] };
  const short = shown.find(({ clock }) => clock.seconds < longest);
  return {
    shared: [language.say(usual.clock.idle ? 'clock-unhurried' : 'clock-move', valuesOf(words, usual.clock))],
    own: short ? [language.say('clock-own', { name: words.name(short.player), ...valuesOf(words, short.clock) })] : [],
  };
}

function purseLine({ language, view }: TableWords): string[] {
  const [player, other] = view.players;
  if (other || player?.balance === undefined) return [];
  return [language.say('purse-alone', { balance: language.chips(player.balance), total: language.net(player.net) })];
}

function offer(words: TableWords, turns: Turn[]): { question: string[]; explanation: string[] } {
  const { language } = words;
  const insurable = turns.filter(({ seat }) => seat.moves.includes('insure'));
  const blackjacks = turns.filter(({ seat }) => seat.moves.includes('even-money'));
  if (insurable.length > 0 && blackjacks.length > 0) {
    // Short of room, or under the tallest pictures, the questions in the small print have to do.
    const isTall = words.pictured && turns.flatMap(({ seat }) => seat.hands).length > MAX_SEATS;
    return {
      question: isTall || (words.bare && words.cards !== 'none') ? [] : [language.say('table-both-offers')],
      explanation: [language.say('ask-insurance'), language.say('ask-even-money')],
    };
  }
  const name = words.names(turns.map(({ player }) => player));
  if (blackjacks.length > 0) {
    const odds = words.view.terms.rules.blackjackPays;
    const explanation = [language.say('explain-even-money'), language.say('explain-no-even-money', { odds })];
    return { question: [language.say('table-turn-even-money', { name })], explanation };
  }
  const [only, other] = turns;
  const question =
    only && !other
      ? language.say('table-turn-insurance', { name, cost: language.chips(costOf('insure', only.hand)) })
      : language.say('table-turns-insurance', { names: name });
  return {
    question: [question],
    explanation: [language.say('explain-insurance'), language.say('explain-no-insurance')],
  };
}

function playStatus(words: TableWords, round: RoundView, turns: Turn[], nameOf: (player: string) => string): string[] {
  const { language, view } = words;
  const [first, other] = turns;
  // A neighbour's move must not take this away from one who has yet to make theirs.
  const lostInsurance = turns.some(({ hand }) => hand.insuranceNet < 0 && hand.cards.length === 2 && !hand.split);
  const story = lostInsurance ? language.say('story-peek-insured') : moveStory(language, round, view.lastMove, nameOf);
  const isNew = turns.some(
    ({ player, seat }) => player.beginner && seat.hands.every(({ cards }) => cards.length === 2),
  );
  const isSoft = first && !other && first.hand.soft;
  // Among regulars the cards can come before a newcomer has read the primer.
  const isAmongRegulars = view.players.some(({ beginner }) => !beginner);
  const lessons = [
    isNew && language.say(isAmongRegulars ? 'explain-game' : 'explain-moves'),
    isSoft && language.say('explain-soft'),
  ];
  const turn =
    first && !other
      ? language.say('table-turn', { name: words.name(first.player), total: totalText(language, first.hand) })
      : language.say('table-turns', { names: words.names(turns.map(({ player }) => player)) });
  // A shared table has room for one remark, beside that about insurance.
  const hasRoom = round.seats.length === 1 || lostInsurance;
  const all = hasRoom ? [story, lessons.find(Boolean)] : [[lessons[0], story, lessons[1]].find(Boolean)];
  const remarks = words.fullness === 'bare' ? [lostInsurance ? story : lessons[0]] : all;
  return [...remarks.filter((remark) => typeof remark === 'string').map(small), turn];
}

export function inPlayText(words: TableWords, round: RoundView): TableText {
  const { language, view } = words;
  const nameOf = (id: string): string => {
    const player = view.players.find((each) => each.player === id) as PlayerView;
    return player.leaving ? language.say('table-player-left', { name: words.name(player) }) : words.name(player);
  };
  const turns = turnsIn(words, round);
  const clocks = clockLines(words, turns);
  const news = [
    ...previousLines(words),
    ...absenceLines(words),
    ...words.notices(),
    ...notWaitingLines(words),
    ...clocks.own,
    ...nextBetsLines(words),
  ];
  const hands = words.hands(round, nameOf);
  const shoe = words.shoe();
  // The dealer's line is the last, and is short while a round is in play.
  if (shoe) hands.push([...hands.splice(-1), shoe].join(' · '));
  // A phone shows only the end of a full table's message, where the picture stands in for the hands.
  const details = words.pictured && round.seats.length > FEW ? [...hands, ...news] : [...news, ...hands];
  const smallPrint = [...purseLine(words), ...clocks.shared];
  if (round.phase === 'play') return { details, status: playStatus(words, round, turns, nameOf), smallPrint };
  const { question, explanation } = offer(words, turns);
  return { details, status: question, smallPrint: [...explanation, ...smallPrint] };
}
