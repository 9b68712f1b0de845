import { z } from 'zod';
import { type Card, DECK } from './cards.js';
import { toChips } from './chips.js';
import { isOver, MOVES, type Move, type Round, type Seat } from './round.js';
import { MAX_HANDS, MAX_SEATS, type Preset, type RuleSet, ruleSetOf, ruleSetSchema } from './rules.js';
import { commitmentOf } from './shuffle.js';

/** In chips. Up to here, every payout of a full table is exact in a double. */
const MAX_STAKE = 1e12;
// The longest round is 21 stakes split into 84 hands of 21 cards: fewer than 2,000 moves or cards.
const MAX_MOVES = 2000;
const MAX_TEXT = 10_000;
const MAX_PLAYER = 100;

interface Play {
  rules: Preset | RuleSet;
  /** Opening stakes, in chips. */
  seats: { player: string; bets: number[] }[];
  moves: { player: string; move: Move }[];
  void?: boolean;
}

export interface SeededRecord extends Play {
  seed: string;
  salt: string;
  commitment?: string;
}

/** A finished round in the public format of docs/fairness.md. */
export type RoundRecord = SeededRecord | (Play & { cards: string });

/** Every message continues the name of its field: "seats[0].bets" + "is missing". */
const must = (what: string) => ({
  error: ({ input }: { input?: unknown }) => (input === undefined ? 'is missing' : `must be ${what}`),
});

/** The length is checked first, so that an oversized list is refused without being read. */
const list = <Item extends z.ZodType>(item: Item, least: number, most: number, what: string) =>
  z
    .custom<unknown[]>(
      (input) => Array.isArray(input) && input.length >= least && input.length <= most,
      must(`a list of ${least} to ${most} ${what}`),
    )
    .pipe(z.array(item));

const text = (what: string, most: number) =>
  z.string(must(what)).max(most, { error: `is longer than ${most} characters`, abort: true });

/** The cards that a record's `cards` names, once the schema has passed it. */
export const cardsIn = (cards: string): Card[] => (cards.match(/\S+/g) ?? []) as Card[];

const cardsSchema = text('text such as "TS 9H AD"', MAX_TEXT).superRefine((cards, context) => {
  const wrong = cardsIn(cards).findIndex((card) => !DECK.includes(card));
  if (wrong < 0) return;
  context.addIssue(`has no card at place ${wrong + 1}: write a rank (A, 2 to 9, T, J, Q, K) and a suit (S, H, D, C)`);
});

const player = text('an id in quotes, such as "1"', MAX_PLAYER).min(1, 'is empty');

const bet = z.custom<number>(
  (input) => typeof input === 'number' && Number.isInteger(input) && input >= 1 && input <= MAX_STAKE,
  must(`a whole number of chips from 1 to ${MAX_STAKE.toLocaleString('en-US')}, without quotes`),
);

const seat = z.object({ player, bets: list(bet, 1, MAX_HANDS, 'stakes') }, must('an object with player and bets'));

const seats = list(seat, 1, MAX_SEATS, 'seats').superRefine((all, context) => {
  for (const [index, { player }] of all.entries()) {
    const first = all.findIndex((other) => other.player === player);
    if (first < index) {
      context.addIssue({ code: 'custom', path: [index, 'player'], message: `is already seated at seats[${first}]` });
    }
  }
});

const move = z.object(
  { player, move: z.enum(MOVES, must(`one of ${MOVES.join(', ')}`)) },
  must('an object with player and move'),
);

const hex = (pattern: RegExp, what: string) => z.string(must(what)).regex(pattern, must(what));

export const recordSchema: z.ZodType<RoundRecord> = z
  .object(
    {
      rules: ruleSetSchema,
      seats,
      cards: cardsSchema.optional(),
      seed: hex(/^[0-9a-f]{64}$/, '64 lowercase hex digits').optional(),
      salt: text('text', MAX_TEXT).optional(),
      commitment: hex(/^[0-9a-f]{64}$/i, '64 hex digits').optional(),
      moves: list(move, 0, MAX_MOVES, 'moves').default([]),
      void: z.boolean(must('true or false')).optional(),
    },
    must('an object with rules, seats, moves, and cards or a seed'),
  )
  .transform(({ cards, seed, salt, commitment, ...play }, context) => {
    const refuse = (message: string): never => {
      context.addIssue(message);
      return z.NEVER;
    };
    if (seed === undefined) {
      if (cards === undefined) return refuse('has neither cards nor a seed');
      return commitment ? refuse('has a commitment but no seed to check it with') : { ...play, cards };
    }
    if (cards !== undefined) return refuse('has both cards and a seed; give one of them');
    if (salt === undefined) return refuse('has a seed but no salt');
    return { ...play, seed, salt, ...(commitment && { commitment }) };
  });

/** The first thing that the schema found wrong, as one line that names the field. */
export function causeOf({ issues }: z.ZodError): string {
  const { path, message } = issues[0] as z.core.$ZodIssue;
  if (path[0] === 'rules') return `rules: ${message}`;
  return `${z.core.toDotPath(path) || 'the record'} ${message}`;
}

/** Hands split from one stake repeat it, and a doubled hand holds it twice. */
const betsOf = ({ hands }: Seat): number[] =>
  hands
    .filter((hand, index) => hand.spot !== hands[index - 1]?.spot)
    .map(({ stake, doubled }) => toChips(doubled ? stake / 2 : stake));

/** The record of a settled or void round. */
export function recordOf(round: Round, preset: Preset, seed: string, salt: string): SeededRecord {
  if (!isOver(round)) throw new Error('A round in play has no record: its seed would give the cards away');
  const ruleSet = ruleSetOf(preset, round.rules);
  return {
    rules: Object.keys(ruleSet).length === 1 ? preset : ruleSet,
    seats: round.seats.map((seat) => ({ player: seat.player, bets: betsOf(seat) })),
    seed,
    salt,
    commitment: commitmentOf(seed),
    moves: round.moves.map(([index, move]) => ({ player: (round.seats[index] as Seat).player, move })),
    ...(round.phase === 'void' && { void: true }),
  };
}
