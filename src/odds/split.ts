import { HandOdds, type Situation } from './hand-odds.js';
import { holdingOf } from './holding.js';
import { ACE, minus } from './shoe.js';

export interface Split {
  /** Of all its hands together, per stake, counted as HandOdds counts. */
  worth: number;
  /** How many hands it is best to go on splitting to. */
  hands: number;
  /** How each of its hands is played. */
  odds: HandOdds;
}

/**
 * Splits a pair into at most so many hands. Each is played by its own cards, knowing that the other of the pair is
 * gone. Cards that a player takes no notice of don't change a hand's worth on average, so every hand can be valued as
 * if it were the first, and only the further cards of the pair's value have to be followed.
 */
export function splitOf(card: number, situation: Situation, mostHands: number): Split {
  const odds = new HandOdds({ ...situation, shoe: minus(situation.shoe, [card]), split: true });
  const single = holdingOf([card]);
  if (card === ACE) return { worth: 2 * odds.oneCard(single), hands: 2, odds };

  const pair = holdingOf([card, card]);
  const byGone = [odds];
  const oddsWith = (gone: number): HandOdds => {
    byGone[gone] ??= oddsWith(gone - 1).without(card);
    return byGone[gone];
  };

  /** The hands that wait for a second card, with `splits` more allowed and `gone` more of the pair's value seen. */
  function waiting(hands: number, splits: number, gone: number): number {
    if (hands === 0) return 0;
    const now = oddsWith(gone);
    const oneHand = now.hit(single);
    const again = splits === 0 || now.runsOut(single) ? 0 : now.chanceOf(card, single);
    if (again === 0) return hands * oneHand;
    // As if the first hand never split again; then, for the deals that pair it, take that back and split instead.
    const kept = now.playOn(pair) + waiting(hands - 1, splits, gone + 1);
    const resplit = waiting(hands + 1, splits - 1, gone + 1);
    return oneHand + waiting(hands - 1, splits, gone) + again * (resplit - kept);
  }

  let best: Split = { worth: waiting(2, 0, 0), hands: 2, odds };
  for (let hands = 3; hands <= mostHands; hands++) {
    const worth = waiting(2, hands - 2, 0);
    if (worth > best.worth) best = { worth, hands, odds };
  }
  return best;
}
