import { type Card, type Count, formatCard } from '../../engine/cards.js';
import { toChips } from '../../engine/chips.js';
import type { DealerView, HandView, RoundView, SeatView } from '../../engine/view.js';
import { ungrouped } from '../../language/figure.js';
import type { Language } from '../../language/language.js';

/** As code, because Discord would turn bare suits into emoji. */
export const cardsText = (cards: readonly Card[], more = ''): string => `\`${cards.map(formatCard).join(' ')}${more}\``;

export const totalText = (language: Language, { total, soft }: Count): string =>
  soft && total < 21 ? language.say('soft-total', { total: ungrouped(total) }) : String(total);

function dealerLine(language: Language, { cards, faceDown, total, blackjack }: DealerView): string {
  const line = `**${language.say('dealer')}** ${cardsText(cards, faceDown ? ' ??' : '')} ${total}`;
  return blackjack || total > 21 ? `${line} · ${language.say(blackjack ? 'outcome-blackjack' : 'outcome-bust')}` : line;
}

function handLine(language: Language, name: string, hand: HandView): string {
  const { outcome, net, insurance, insuranceNet } = hand;
  const facts = [
    `${hand.active ? '▶ ' : ''}${name} ${cardsText(hand.cards)} ${totalText(language, hand)}`,
    // A finished hand shows its result in place of its stake.
    outcome
      ? `**${language.say(`outcome-${outcome}`)}${net ? ` ${language.net(net).text}` : ''}**`
      : language.say(hand.doubled ? 'hand-bet-doubled' : 'hand-bet', { stake: language.chips(hand.stake) }),
    !outcome && hand.blackjack && language.say('outcome-blackjack'),
    insurance > 0 &&
      language.say('hand-insurance', { amount: insuranceNet ? language.net(insuranceNet) : language.chips(insurance) }),
  ];
  return facts.filter(Boolean).join(' · ');
}

/** Cards, total, stake and the result's first letters: a third of the room. */
function briefHand(language: Language, { active, cards, total, stake, outcome }: HandView): string {
  const result = outcome ? language.say(`brief-${outcome}`) : '';
  return `${active ? '▶' : ''}${cards.map(formatCard).join('')} ${total} ${toChips(stake)}${result}`;
}

/** A line for each hand, and the dealer's last. A table too full to spell out is written briefly, a line for each seat. */
export function roundLines(
  language: Language,
  round: RoundView,
  nameOf: (seat: SeatView) => string,
  brief: boolean,
): string[] {
  const seatLines = (seat: SeatView): string[] => {
    const name = nameOf(seat);
    if (brief) return [`${name} \`${seat.hands.map((hand) => briefHand(language, hand)).join('|')}\``];
    return seat.hands.map((hand) => handLine(language, name, hand));
  };
  const legend = brief ? [language.say('brief-hands-legend')] : [];
  return [...legend, ...round.seats.flatMap(seatLines), dealerLine(language, round.dealer)];
}

/** Every hand's cards and total as one paragraph, without stakes or results. It breaks only between hands. */
export function runOnHands(language: Language, round: RoundView, nameOf: (player: string) => string): string {
  const { cards, faceDown, total } = round.dealer;
  const handText = (name: string, hand: HandView): string =>
    hand.active
      ? `▶ ${name} ${cardsText(hand.cards)} ${totalText(language, hand)}`
      : `${name} ${cardsText(hand.cards)} ${hand.total}`;
  const hands = round.seats.flatMap((seat) => seat.hands.map((hand) => handText(nameOf(seat.player), hand)));
  const dealer = `**${language.say('dealer')}** ${cardsText(cards, faceDown ? ' ??' : '')} ${total}`;
  return [...hands, dealer].map((hand) => hand.replaceAll(' ', '\u00a0')).join(', ');
}
