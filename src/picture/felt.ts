import { SUITS } from '../engine/cards.js';
import type { Tenths } from '../engine/chips.js';
import { shortChips } from './amounts.js';
import { grown } from './box.js';
import { drawCard } from './card.js';
import { PRINT, PRINT_GOLD, WHITE } from './palette.js';
import { at, fade, fillBox, fillShape, type Pen, stroke, strokeShape, traceBox, widthOf, write } from './pen.js';
import type { Sprites } from './sprites.js';
import { drawSuit } from './suits.js';
import { CENTRE, liftAt, railAt, SHOE, SIGN, type TableShape, tiltAt, WIDTH } from './table-shape.js';

function drawCloth(pen: Pen, height: number): void {
  const light = pen.createRadialGradient(
    CENTRE,
    height * 0.42,
    40,
    CENTRE,
    height * 0.42,
    Math.hypot(500, height * 0.6),
  );
  light.addColorStop(0, '#1a8a5a');
  light.addColorStop(0.55, '#106a45');
  light.addColorStop(1, '#073a28');
  pen.fillStyle = light;
  pen.fillRect(0, 0, WIDTH, height);
  for (let row = 0; row * 40 < height; row++) {
    for (let column = 0; column <= 11; column++) {
      drawSuit(pen, SUITS[(column + row) % 4] ?? 'S', column * 80 + (row % 2) * 40, row * 40, 17, '#0000000d');
    }
  }
}

/** The middle line of the rail, as SVG path data. */
function railLineOf(shape: TableShape): string {
  const middle = railAt(shape, CENTRE);
  if (shape.curved) {
    const end = railAt(shape, -60);
    return `M-60 ${end}Q${CENTRE} ${2 * middle - end} ${WIDTH + 60} ${end}`;
  }
  const [left, right, y] = [-8, WIDTH + 8, middle];
  return `M${left}-60V${y - 70}Q${left} ${y} ${left + 70} ${y}H${right - 70}Q${right} ${y} ${right} ${y - 70}V-60`;
}

function drawRail(pen: Pen, shape: TableShape): void {
  const line = railLineOf(shape);
  fillShape(pen, `${line}H${WIDTH + 99}V${shape.height + 99}H-99V-60${shape.curved ? 'H-60' : ''}Z`, '#0b0c10');
  for (let width = 100; width > 62; width -= 4) strokeShape(pen, line, '#0000000e', width);
  strokeShape(pen, line, '#c9a24e', 62);
  strokeShape(pen, line, '#1c0f0a', 57);
  // Ever narrower and lighter strokes round the padding.
  for (let width = 52; width > 4; width -= 4) strokeShape(pen, line, '#8a502e18', width);
  strokeShape(pen, line, '#ffd9b012', 10);
}

function drawShoe(pen: Pen): void {
  const body = { x: -45, y: -120, width: 90, height: 168 };
  at(pen, SHOE.x + 66, SHOE.y + 38, () => {
    pen.rotate(0.36);
    pen.save();
    pen.shadowColor = '#00000099';
    pen.shadowBlur = 14;
    pen.shadowOffsetY = 4;
    fillBox(pen, body, 12, '#1c0f0a');
    pen.restore();
    stroke(pen, '#c9a24e', 2);
    for (const y of [-78, -74, -70, -66]) at(pen, -37, y, () => drawCard(pen, null, 74));
    // The lid, with a notch for the dealer's finger.
    const lid = 'M-45-120V8H-24A24 24 0 0 1 24 8H45V-120Z';
    at(pen, 0, 4, () => fillShape(pen, lid, '#00000050'));
    fillShape(pen, lid, fade(pen, -60, 8, '#2b160d', '#6b3b21'));
    strokeShape(pen, lid, '#c9a24e', 2);
  });
}

function drawSign(pen: Pen): void {
  pen.save();
  pen.shadowColor = '#00000088';
  pen.shadowBlur = 10;
  pen.shadowOffsetY = 3;
  fillBox(pen, SIGN, 9, fade(pen, SIGN.y, SIGN.y + SIGN.height, '#3a2013', '#1c0f0a'));
  pen.restore();
  traceBox(pen, grown(SIGN, -1), 8);
  stroke(pen, '#c9a24e', 2);
  write(pen, 'MIN', SIGN.x + 13, SIGN.y + 22, { size: 20, colour: PRINT_GOLD, align: 'left' });
  write(pen, 'MAX', SIGN.x + 13, SIGN.y + 50, { size: 20, colour: PRINT_GOLD, align: 'left' });
}

/** The empty table, with the shoe and the sign that gives its limits. */
export function stampTable(pen: Pen, sprites: Sprites, shape: TableShape, minimum: Tenths, maximum: Tenths): void {
  const box = { x: 0, y: 0, width: WIDTH, height: shape.height };
  sprites.stamp(pen, `table ${shape.height} ${shape.curved}`, box, (own) => {
    drawCloth(own, shape.height);
    drawRail(own, shape);
    drawShoe(own);
    drawSign(own);
  });
  const lettering = { size: 25, colour: WHITE, align: 'right', maxWidth: 80 } as const;
  write(pen, shortChips(minimum, 7), SIGN.x + SIGN.width - 13, SIGN.y + 22, lettering);
  write(pen, shortChips(maximum, 7), SIGN.x + SIGN.width - 13, SIGN.y + 50, lettering);
}

export const MOTTO_HEIGHT = 44;
const MOTTO_REACH = 290;

/** Words printed on the felt, in a band that follows the rail and has its middle at y. */
export function stampMotto(pen: Pen, sprites: Sprites, shape: TableShape, y: number, text: string, lit: boolean): void {
  const rise = Math.ceil(liftAt(shape, CENTRE + MOTTO_REACH));
  const above = rise + MOTTO_HEIGHT / 2;
  const box = { x: CENTRE - 300, y: y - above, width: 600, height: rise + MOTTO_HEIGHT };
  sprites.stamp(pen, `motto ${text} ${lit} ${shape.curved}`, box, (own) => {
    own.translate(300, above);
    const colour = lit ? '#ffe08a' : PRINT;
    const edge = (offset: number): string =>
      `M${-MOTTO_REACH} ${offset - rise}Q0 ${offset + rise} ${MOTTO_REACH} ${offset - rise}`;
    const fading = (tint: string): Pen['fillStyle'] => {
      const gradient = own.createLinearGradient(-MOTTO_REACH, 0, MOTTO_REACH, 0);
      for (const stop of [0, 0.2, 0.8, 1]) gradient.addColorStop(stop, stop % 1 ? tint : `${tint.slice(0, 7)}00`);
      return gradient;
    };
    strokeShape(own, edge(0), fading(lit ? '#02140cb0' : '#02140c28'), 38);
    for (const offset of [-19, 19]) strokeShape(own, edge(offset), fading(colour), 1.5);
    const advanceOf = (letter: string): number => widthOf(own, letter, 24, 'Slab') + 3;
    let x = -[...text].reduce((width, letter) => width + advanceOf(letter), 0) / 2;
    for (const letter of text) {
      const middle = x + advanceOf(letter) / 2;
      at(own, middle, -liftAt(shape, CENTRE + middle), () => {
        own.rotate(tiltAt(shape, CENTRE + middle));
        write(own, letter, 0, 0, { size: 24, face: 'Slab', colour });
      });
      x += advanceOf(letter);
    }
  });
}
