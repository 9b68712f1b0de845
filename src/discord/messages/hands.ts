import { type Card, formatCard } from '../../engine/cards.js';
import { formatChips, formatNet, toChips } from '../../engine/chips.js';
import type { Move, Outcome } from '../../engine/round.js';
import type { DealerView, HandView, RoundView, SeatView } from '../../engine/view.js';
import { lines } from './parts.js';

export const MOVE_LABELS: Record<Move, string> = {
  hit: 'Hit',
  stand: 'Stand',
  double: 'Double',
  split: 'Split',
  surrender: 'Surrender',
  insure: 'Insurance',
  'even-money': 'Even money',
  decline: 'No insurance',
};

const OUTCOME_WORDS: Record<Outcome, string> = {
  blackjack: 'Blackjack',
  win: 'Win',
  push: 'Push',
  lose: 'Lose',
  bust: 'Bust',
  surrender: 'Surrender',
  'even-money': 'Even money',
  void: 'Returned',
};

/** As code, because Discord would turn bare suits into emoji. */
export const cardsText = (cards: readonly Card[], more = ''): string => `\`${cards.map(formatCard).join(' ')}${more}\``;

export const totalText = ({ total, soft }: HandView): string => (soft && total < 21 ? `soft ${total}` : String(total));

function dealerLine({ cards, faceDown, total, blackjack }: DealerView): string {
  const remark = blackjack ? ' · Blackjack' : total > 21 ? ' · Bust' : '';
  return `**Dealer** ${cardsText(cards, faceDown ? ' ??' : '')} ${total}${remark}`;
}

function handLine(hand: HandView): string {
  const { outcome, net, insurance, insuranceNet } = hand;
  const facts = [
    `${hand.active ? '▶ ' : ''}${cardsText(hand.cards)} ${totalText(hand)}`,
    `bet ${formatChips(hand.stake)}${hand.doubled ? ' (doubled)' : ''}`,
    outcome ? `**${OUTCOME_WORDS[outcome]}${net ? ` ${formatNet(net)}` : ''}**` : hand.blackjack && 'Blackjack',
    insurance > 0 && `insurance ${insuranceNet ? formatNet(insuranceNet) : formatChips(insurance)}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

/** Cards, total, stake and the result's first letters: a third of the room. */
function briefHand({ active, cards, total, stake, outcome }: HandView): string {
  const result = outcome === 'blackjack' ? 'BJ' : outcome && OUTCOME_WORDS[outcome][0];
  return `${active ? '▶' : ''}${cards.map(formatCard).join('')} ${total} ${toChips(stake)}${result ?? ''}`;
}

const BRIEF_KEY = '-# Cards, total, bet. Win, Lose, Push, Bust, Surrender, Even money, Returned by first letter.';

/** The dealer and every hand. A table too full to spell out is written briefly. */
export function roundText(round: RoundView, heading: (seat: SeatView) => string, brief: boolean): string {
  const hands = ({ hands }: SeatView): string =>
    brief ? `\`${hands.map(briefHand).join('|')}\`` : hands.map(handLine).join('\n');
  return lines(
    dealerLine(round.dealer),
    ...round.seats.flatMap((seat) => [heading(seat), hands(seat)]),
    brief && BRIEF_KEY,
  );
}
