import { toTenths } from './chips.js';
import { activeHand } from './moves.js';
import { deal, IllegalMove, play } from './play.js';
import { cardsIn, causeOf, type RoundRecord, recordSchema } from './record.js';
import { isOver, type Round } from './round.js';
import { rulesOf } from './rules.js';
import { voidRound } from './settlement.js';
import { commitmentOf, type Shoe, shuffledShoe } from './shuffle.js';

/** A record that is malformed, or that no round could have left. The message is the cause. */
export class BadRecord extends Error {}

export function readRecord(input: unknown): RoundRecord {
  const result = recordSchema.safeParse(input);
  if (!result.success) throw new BadRecord(causeOf(result.error));
  return result.data;
}

function shoeOf(record: RoundRecord, decks: number): Shoe {
  if ('seed' in record) {
    const { seed, salt, commitment } = record;
    if (commitment && commitment.toLowerCase() !== commitmentOf(seed)) {
      throw new BadRecord(`wrong commitment: the seed's SHA-256 is ${commitmentOf(seed)}, not ${commitment}`);
    }
    return shuffledShoe(seed, salt, decks);
  }
  const cards = cardsIn(record.cards);
  return (position) => {
    const card = cards[position];
    if (!card) throw new BadRecord(`too few cards: the round needs more than the ${cards.length} given`);
    return card;
  };
}

/** Plays a record that has been read, through the same engine that runs the tables. */
export function playRecord(record: RoundRecord): Round {
  const rules = rulesOf(typeof record.rules === 'string' ? { preset: record.rules } : record.rules);
  const shoe = shoeOf(record, rules.decks);
  const bets = record.seats.map(({ player, bets }) => ({ player, stakes: bets.map(toTenths) }));
  let { round } = deal(rules, bets, shoe);

  for (const [index, { player, move }] of record.moves.entries()) {
    try {
      round = play(round, player, move, shoe).round;
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      throw new BadRecord(`illegal move ${index + 1} (${move} by player ${player}): ${error.message}`);
    }
  }

  if (isOver(round)) {
    if (record.void) throw new BadRecord('the record says void, but its round was played to the end and settled');
    return round;
  }
  if (record.void) return voidRound(round).round;
  const awaited = round.seats.find((seat) => activeHand(round, seat))?.player;
  const decision = round.phase === 'insurance' ? 'decide on insurance' : 'play a hand';
  throw new BadRecord(`missing move ${record.moves.length + 1}: player ${awaited} has yet to ${decision}`);
}

/** The finished round that a record describes. Throws `BadRecord`. */
export const replayRecord = (input: unknown): Round => playRecord(readRecord(input));
