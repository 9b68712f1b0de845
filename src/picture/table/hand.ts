import type { Card } from '../../engine/cards.js';
import type { DealerView, HandView } from '../../engine/view.js';
import type { Language } from '../../language/language.js';
import { stampCard } from '../cards/card.js';
import { stampPile } from '../cards/chip.js';
import { isSmall } from '../cards/fan.js';
import { shortChips, shortNet } from '../drawing/amounts.js';
import { centreOf, middleOf } from '../drawing/box.js';
import { colourOfNet, GOLD, PRINT, WHITE } from '../drawing/palette.js';
import { type Pen, widthOf, write } from '../drawing/pen.js';
import type { Sprites } from '../drawing/sprites.js';
import {
  drawShield,
  LIT,
  NATURAL,
  PLAIN,
  pillWidthOf,
  RESULTS,
  stampGlow,
  stampPill,
  stampRibbon,
  type Tone,
} from './labels.js';
import type { Fan, PlacedHand } from './layout.js';
import { SIGN } from './table-shape.js';

function drawCards(pen: Pen, sprites: Sprites, fan: Fan, cards: readonly Card[]): void {
  if (fan.size === 0) return;
  for (const [index, place] of fan.cards.entries()) {
    stampCard(pen, sprites, cards[index] ?? null, place, fan.cards[index + 1]);
  }
}

/** A soft hand shows both of its totals while that matters. */
const totalOf = ({ total, soft, active }: HandView): string =>
  soft && active && total < 21 ? `${total - 10}/${total}` : String(total);

const toneOf = ({ outcome, active, blackjack }: HandView): Tone =>
  outcome ? RESULTS[outcome] : active ? LIT : blackjack ? NATURAL : PLAIN;

/** Insurance that is lost protects nothing. */
const isInsured = ({ insurance, insuranceNet }: HandView): boolean => insurance > 0 && insuranceNet >= 0;

/** The stake, until the hand has won or lost something. */
function amountOf(
  language: Language,
  { net, stake, doubled }: HandView,
  characters: number,
): { text: string; colour: string } {
  if (net) return { text: shortNet(language, net, characters + 1), colour: colourOfNet(net) };
  return { text: shortChips(language, stake, characters), colour: doubled ? GOLD : WHITE };
}

function drawLargeLabels(pen: Pen, sprites: Sprites, language: Language, placed: PlacedHand, big: boolean): void {
  const { hand, fan, caption } = placed;
  const { size, box } = fan;
  const height = Math.round(Math.min(42, size * 0.43));
  const total = totalOf(hand);
  // Any wider, it would cover the last card's index.
  const width = Math.min(Math.round(size * 0.72), pillWidthOf(pen, total, height));
  const pill = { x: box.x + box.width + size * 0.09 - width, y: box.y - Math.floor(size * 0.29), width, height };
  stampPill(pen, sprites, pill, total, toneOf(hand));
  const result = hand.outcome ?? (hand.blackjack ? 'blackjack' : null);
  if (result) stampRibbon(pen, sprites, language, box, size, big && result === 'win' ? 'big-win' : result);

  const chip = Math.round(size * 0.37);
  const piles = hand.doubled ? 2 : 1;
  const chipsWidth = chip * (piles * 0.7 + 0.5);
  const shieldWidth = isInsured(hand) ? chip : 0;
  const { text, colour } = amountOf(language, hand, 6);
  const textSize = Math.max(25, size * 0.29);
  const maxWidth = Math.min(widthOf(pen, text, textSize), caption.width - chipsWidth - shieldWidth - 6);
  const x = centreOf(caption) - (chipsWidth + maxWidth + shieldWidth) / 2;
  const y = middleOf(caption) + size * 0.03;
  for (let pile = 0; pile < piles; pile++) {
    const place = { x: x + chip * (0.5 + pile * 0.7), y: y + chip * 0.02, size: chip };
    stampPile(pen, sprites, { amount: hand.stake / piles, most: 3, ...place });
  }
  write(pen, text, x + chipsWidth, y, { size: textSize, colour, align: 'left', maxWidth });
  if (isInsured(hand)) drawShield(pen, x + chipsWidth + maxWidth + chip * 0.6, y, chip * 0.8);
}

/** One line under the cards: the total in the colour of the result, and the amount. */
function drawSmallLabels(pen: Pen, sprites: Sprites, language: Language, { hand, fan, caption }: PlacedHand): void {
  const height = caption.height - 3;
  const total = hand.blackjack ? language.say('brief-blackjack') : totalOf(hand);
  const width = pillWidthOf(pen, total, height);
  if (fan.size === 0) {
    const alone = { x: centreOf(caption) - width / 2, y: caption.y + 1, width, height };
    stampPill(pen, sprites, alone, total, toneOf(hand));
    return;
  }
  const { text, colour } =
    hand.outcome && !hand.net
      ? { text: language.say(hand.outcome === 'void' ? 'felt-small-void' : 'felt-small-push'), colour: colourOfNet(0) }
      : amountOf(language, hand, 5);
  const size = height * 0.84;
  const maxWidth = Math.min(widthOf(pen, text, size), caption.width - width - 10);
  const pill = { x: centreOf(caption) - (width + 4 + maxWidth) / 2, y: caption.y + 2, width, height };
  stampPill(pen, sprites, pill, total, toneOf(hand));
  write(pen, text, pill.x + width + 4, middleOf(pill), { size, colour, align: 'left', maxWidth });
  if (isInsured(hand))
    drawShield(pen, fan.box.x + fan.box.width - fan.size * 0.22, fan.box.y + fan.size * 0.3, fan.size * 0.42);
}

/** `big` says that the hand is part of a big win. */
export function drawHand(pen: Pen, sprites: Sprites, language: Language, placed: PlacedHand, big = false): void {
  const { hand, fan } = placed;
  if (hand.active && fan.size) stampGlow(pen, sprites, fan.box, fan.size);
  drawCards(pen, sprites, fan, hand.cards);
  if (isSmall(fan.size)) drawSmallLabels(pen, sprites, language, placed);
  else drawLargeLabels(pen, sprites, language, placed, big);
}

export function drawDealer(
  pen: Pen,
  sprites: Sprites,
  language: Language,
  fan: Fan,
  dealer: DealerView,
  label: string,
): void {
  const { box, size } = fan;
  drawCards(pen, sprites, fan, dealer.cards);
  const result = dealer.blackjack ? 'blackjack' : dealer.total > 21 ? 'bust' : null;
  const total = String(dealer.total);
  const height = Math.round(Math.max(36, size * 0.37));
  const pill = { x: box.x + box.width + 8, y: box.y + 4, width: pillWidthOf(pen, total, height), height };
  stampPill(pen, sprites, pill, total, result ? RESULTS[result] : PLAIN);
  const room = box.x - SIGN.x - SIGN.width - 24;
  if (widthOf(pen, label, 23, 'Slab') * 0.8 <= room) {
    const lettering = { size: 23, face: 'Slab', colour: PRINT, align: 'right', maxWidth: room } as const;
    write(pen, label, box.x - 14, middleOf(pill), lettering);
  }
  if (result && !isSmall(size)) stampRibbon(pen, sprites, language, box, size, result);
}
