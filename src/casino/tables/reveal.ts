import { count } from '../../engine/cards.js';
import { sum } from '../../engine/chips.js';
import type { HandView, RoundView, SeatView } from '../../engine/view.js';
import type { PlayerView, TableView } from './view.js';

const waitedForDealer = ({ outcome }: HandView): boolean =>
  outcome !== 'bust' && outcome !== 'surrender' && outcome !== 'even-money';

/** A finished round as it stood when only so many of the dealer's cards were face up. */
function rewind({ rules, dealer, seats }: RoundView, shown: number): RoundView {
  const cards = dealer.cards.slice(0, shown);
  const lostAtPeek = rules.holeCard && !dealer.blackjack;
  const rewindSeat = (seat: SeatView): SeatView => {
    const hands = seat.hands.map((hand) => ({
      ...hand,
      insuranceNet: lostAtPeek ? hand.insuranceNet : 0,
      ...(waitedForDealer(hand) && { outcome: null, net: 0 }),
    }));
    return { ...seat, hands, net: sum(hands.map(({ net, insuranceNet }) => net + insuranceNet)) };
  };
  const faceDown = shown === 1 && rules.holeCard;
  return {
    rules,
    phase: 'play',
    dealer: { cards, faceDown, blackjack: false, ...count(cards) },
    seats: seats.map(rewindSeat),
  };
}

/** What has gone back to a player's wallet: the stakes and winnings of all that is decided. */
const paidTo = ({ seats }: RoundView, player: string): number =>
  sum(
    (seats.find((seat) => seat.player === player)?.hands ?? []).map(
      (hand) =>
        (hand.outcome ? hand.stake + hand.net : 0) + (hand.insuranceNet ? hand.insurance + hand.insuranceNet : 0),
    ),
  );

/**
 * The views to show, a moment apart, before that of a round that has just ended: the hole card, and then all the draws
 * but the last. Each has the next round's buttons, and nothing in it depends on a card that it doesn't show.
 */
export function revealFrames(view: TableView): TableView[] {
  const { results } = view;
  if (!view.reveal || view.closed || results?.round.phase !== 'settled') return [];
  const { round } = results;
  // These notices show balances that would give the result away, so such a round has no reveal.
  const telling = view.notices.some(({ why }) => why === 'too-few-chips' || why === 'reset-in-hand');
  if (telling || !round.seats.some(({ hands }) => hands.some(waitedForDealer))) return [];

  const frame = (shown: number): TableView => {
    const earlier = rewind(round, shown);
    const rewindPlayer = (seated: PlayerView): PlayerView => {
      const { player, balance, net, stakes } = seated;
      const played = round.seats.find((seat) => seat.player === player);
      if (!played) return seated;
      const unpaid = paidTo(round, player) - paidTo(earlier, player);
      return {
        ...seated,
        balance: balance === undefined ? undefined : balance + sum(stakes) - unpaid,
        net: net - played.net,
        lastResult: undefined,
      };
    };
    const players = results.players.map((each) => ({ ...each, balance: 0 }));
    return {
      ...view,
      cardsLeft: results.cardsLeft,
      players: view.players.map(rewindPlayer),
      results: { ...results, players, round: earlier },
    };
  };
  // With a blackjack the hole card is itself the result.
  if (round.dealer.blackjack) return [frame(1)];
  const { length } = round.dealer.cards;
  return length > 3 ? [frame(2), frame(length - 1)] : [frame(2)];
}
