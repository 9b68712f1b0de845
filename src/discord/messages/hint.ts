import type { Hint } from '../../casino/advice.js';
import { toChips } from '../../engine/chips.js';
import { cardsText, MOVE_LABELS, totalText } from './hands.js';
import { type Message, note } from './parts.js';

const twoDecimals = new Intl.NumberFormat('en-US', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: 'exceptZero',
});

export function hintMessage({ round, hand, moves }: Hint): Message {
  const best = moves.find(({ affordable }) => affordable);
  return note(
    best && `Best move: **${MOVE_LABELS[best.move]}**`,
    `${cardsText(hand.cards)} ${totalText(hand)} against ${cardsText(round.dealer.cards)}. On average, in chips:`,
    ...moves.map(({ move, expected, affordable }) => {
      const worth = twoDecimals.format(toChips(expected)).replace('-', '−');
      return `- ${MOVE_LABELS[move]}: ${worth}${affordable ? '' : ' (you have too few chips)'}`;
    }),
    '-# Worked out exactly, from the cards that are face up.',
  );
}
