import type { Outcome } from '../../engine/round.js';
import type { Language } from '../../language/language.js';
import { type Box, bottomOf, centreOf, grown } from '../drawing/box.js';
import { GOLD, INK, PLATE, WHITE } from '../drawing/palette.js';
import { at, fillBox, fillShape, type Pen, stroke, strokeShape, traceBox, widthOf, write } from '../drawing/pen.js';
import type { Sprites } from '../drawing/sprites.js';

export interface Tone {
  ground: string;
  text: string;
}

export const PLAIN: Tone = { ground: PLATE, text: WHITE };
export const LIT: Tone = { ground: GOLD, text: INK };
/** A blackjack that waits for the dealer: in gold, but not lit like a hand whose turn it is. */
export const NATURAL: Tone = { ground: PLATE, text: GOLD };
const WON: Tone = { ground: '#43dd82', text: '#05240f' };
const LOST: Tone = { ground: '#b81f31', text: WHITE };
const TIED: Tone = { ground: '#4a586c', text: WHITE };

export const RESULTS: Record<Outcome, Tone> = {
  blackjack: LIT,
  win: WON,
  'even-money': WON,
  push: TIED,
  void: TIED,
  surrender: TIED,
  lose: LOST,
  bust: LOST,
};

const SIZE_IN_PILL = 0.8;

export const pillWidthOf = (pen: Pen, text: string, height: number): number =>
  Math.round(Math.max(height * 1.15, widthOf(pen, text, height * SIZE_IN_PILL) + height * 0.4));

/** A total, on a ground of its own. */
export function stampPill(pen: Pen, sprites: Sprites, box: Box, text: string, tone: Tone): void {
  const { width, height } = box;
  sprites.stamp(pen, `pill ${text} ${tone.ground} ${tone.text} ${width} ${height}`, grown(box, 1), (own) => {
    fillBox(own, { x: 1, y: 1, width, height }, height / 2, tone.ground);
    stroke(own, '#ffffffb0', height > 30 ? 2 : 1);
    const lettering = { size: height * SIZE_IN_PILL, colour: tone.text, maxWidth: width - height * 0.25 };
    write(own, text, 1 + width / 2, 1 + height / 2, lettering);
  });
}

/** A result across the foot of large cards, below their indices. */
export function stampRibbon(
  pen: Pen,
  sprites: Sprites,
  language: Language,
  cards: Box,
  size: number,
  outcome: Outcome | 'big-win',
): void {
  const { ground, text } = outcome === 'big-win' ? LIT : RESULTS[outcome];
  const word = language.say(`ribbon-${outcome}`);
  const width = Math.round(Math.min(cards.width + size * 0.08, size * 1.86));
  const height = Math.round(size * 0.4);
  const box = { x: centreOf(cards) - width / 2, y: bottomOf(cards) - height - size * 0.11, width, height };
  sprites.stamp(pen, `ribbon ${outcome} ${word} ${width} ${height}`, grown(box, 4), (own) => {
    fillBox(own, { x: 3, y: 4, width: width + 2, height: height + 3 }, size * 0.08, '#00000055');
    fillBox(own, { x: 4, y: 4, width, height }, size * 0.07, ground);
    const lettering = { size: height * 0.76, smallest: height * 0.64, colour: text, maxWidth: width - size * 0.12 };
    write(own, word, 4 + width / 2, 4 + height / 2, lettering);
  });
}

/** Light around the cards that await a decision. Rings cost far less than a blur. */
function drawGlow(pen: Pen, cards: Box, size: number): void {
  const ring = Math.max(2.5, size * 0.035);
  // A second row may be shorter than the first.
  if (cards.height > size * 1.5) fillBox(pen, cards, size * 0.08, '#ffd75e55');
  for (const [index, alpha] of ['ff', '70', '44', '26', '10'].entries()) {
    const reach = ring * (index + 0.7);
    traceBox(pen, grown(cards, reach), size * 0.08 + reach);
    stroke(pen, `#ffd75e${alpha}`, ring);
  }
}

export function stampGlow(pen: Pen, sprites: Sprites, cards: Box, size: number): void {
  const reach = Math.max(15, Math.round(size * 0.2));
  sprites.stamp(pen, `glow ${cards.width} ${cards.height} ${size}`, grown(cards, reach), (own) =>
    drawGlow(own, { ...cards, x: reach, y: reach }, size),
  );
}

/** The sign of an insured hand. */
export function drawShield(pen: Pen, x: number, y: number, height: number): void {
  const shield = 'M0-50Q20-36 42-36C44 8 30 36 0 50C-30 36-44 8-42-36Q-20-36 0-50Z';
  at(pen, x, y, () => {
    pen.scale(height / 100, height / 100);
    fillShape(pen, shield, '#2775e0');
    strokeShape(pen, shield, WHITE, 7);
    strokeShape(pen, 'M-19 0L-5 15L20-17', WHITE, 11);
  });
}
