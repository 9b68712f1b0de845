import type { Language } from '../../language/language.js';
import { stampPile } from '../cards/chip.js';
import { shortChips, shortNet } from '../drawing/amounts.js';
import { type Box, centreOf } from '../drawing/box.js';
import { colourOfNet, PRINT, PRINT_GOLD, WHITE } from '../drawing/palette.js';
import { type Pen, write } from '../drawing/pen.js';
import type { SeatedPlayer, TableScene } from '../drawing/scene.js';
import type { Sprites } from '../drawing/sprites.js';
import { stampBettingCircle } from './betting-circle.js';
import { stampTable } from './felt.js';
import { drawDealer } from './hand.js';
import { placeFan } from './layout.js';
import { payoutMottoOf, stampMotto } from './motto.js';
import { plateNameOf, stampPlate } from './plate.js';
import { DEALER_TOP, dealerCountOf } from './seating.js';
import { drawShoeGauge } from './shoe-gauge.js';
import { CENTRE, footOf, HEIGHT_STEP, liftAt, type TableShape, USUAL_HEIGHT } from './table-shape.js';

const PLATE_HEIGHT = 38;
/** Up to this many players sit along the rail, with a circle to spare. */
const ONE_ROW = 3;

function platesOf(count: number, width: number, middle: number): Box[] {
  return Array.from({ length: count }, (_, index) => ({
    x: CENTRE + (index - count / 2) * width + 5,
    y: middle - PLATE_HEIGHT / 2,
    width: width - 10,
    height: PLATE_HEIGHT,
  }));
}

/** Where each betting circle's name goes, and whose it is. */
function circlesOf(bets: readonly SeatedPlayer[], { height, curved }: TableShape): [Box, SeatedPlayer | undefined][] {
  const rail = height - footOf(curved) - PLATE_HEIGHT / 2;
  if (!curved) {
    const plates = [...platesOf(4, 204, rail - 186), ...platesOf(3, 224, rail)];
    return plates.map((plate, index) => [plate, bets[index]]);
  }
  const count = bets.length < 2 ? 3 : 4;
  const first = Math.floor((count - bets.length) / 2);
  return platesOf(count, count === 3 ? 250 : 204, rail).map((plate, index) => [plate, bets[index - first]]);
}

/** Where one, two or three piles stand in a circle, in chip widths and from the back. */
const PILE_PLACES = [
  [[0, 0.1]],
  [
    [-0.52, 0.15],
    [0.52, 0.15],
  ],
  [
    [0, -0.3],
    [-0.54, 0.45],
    [0.54, 0.45],
  ],
] as const;

function drawStakes(
  pen: Pen,
  sprites: Sprites,
  language: Language,
  { stakes }: SeatedPlayer,
  x: number,
  y: number,
  radius: number,
): void {
  const size = Math.round(radius * (stakes.length === 1 ? 1.1 : 0.76));
  for (const [index, amount] of stakes.entries()) {
    const [across = 0, down = 0] = PILE_PLACES[stakes.length - 1]?.[index] ?? [];
    stampPile(pen, sprites, { amount, x: x + across * size, y: y + down * size, size, most: 5 });
  }
  const amounts = stakes.map((stake) => shortChips(language, stake, stakes.length === 1 ? 11 : 5)).join(' · ');
  if (amounts) write(pen, amounts, x, y + radius + 19, { size: 28, smallest: 22, colour: WHITE, maxWidth: 190 });
  else write(pen, language.say('felt-no-bet'), x, y, { size: 23, colour: PRINT_GOLD, maxWidth: radius * 1.7 });
}

export const bettingShapeOf = ({ bets }: TableScene): TableShape =>
  bets.length <= ONE_ROW
    ? { height: USUAL_HEIGHT, curved: true }
    : { height: USUAL_HEIGHT + HEIGHT_STEP, curved: false };

function drawHeading(pen: Pen, sprites: Sprites, language: Language, shape: TableShape, scene: TableScene): void {
  const { curved } = shape;
  const invite = (y: number, size: number): void =>
    write(pen, language.say('felt-place-bets'), CENTRE, y, {
      size,
      smallest: 32,
      face: 'Slab',
      colour: '#fff3cf',
      maxWidth: 490,
    });
  if (scene.round) {
    // One player's quick bet must not take the dealer's hand from those who haven't seen it.
    const count = dealerCountOf(scene.round);
    const fan = placeFan(
      count,
      { size: count > 6 ? 46 : curved ? 86 : 62, perRow: count, loose: false },
      CENTRE,
      DEALER_TOP,
    );
    drawDealer(pen, sprites, language, fan, scene.round.dealer, language.say('felt-last-round'));
    invite(curved ? 188 : 120, curved ? 46 : 34);
    return;
  }
  invite(curved ? 80 : 48, curved ? 54 : 48);
  stampMotto(pen, sprites, shape, curved ? 162 : 114, payoutMottoOf(language, scene.rules), false);
  if (!curved) return;
  const dealer = language.say(scene.rules.dealerHitsSoft17 ? 'felt-hits-soft-17' : 'felt-stands-on-17');
  write(pen, dealer, CENTRE, 208, { size: 24, face: 'Slab', colour: PRINT, maxWidth: 480 });
}

/** The bets so far. After a round, its dealer's hand and what each player made of it stay in sight. */
export function drawBetting(pen: Pen, sprites: Sprites, language: Language, scene: TableScene): void {
  const shape = bettingShapeOf(scene);
  const { curved } = shape;
  stampTable(pen, sprites, language, shape, scene.minimum, scene.maximum);
  drawShoeGauge(pen, language, scene);
  drawHeading(pen, sprites, language, shape, scene);
  const radius = curved ? 60 : 48;
  for (const [plate, seated] of circlesOf(scene.bets, shape)) {
    const x = centreOf(plate);
    const y = plate.y - liftAt(shape, x) * 1.2 - radius - (curved ? 54 : 38);
    stampBettingCircle(pen, sprites, language, x, y, radius, seated ? (seated.ready ? 'ready' : 'taken') : 'free');
    if (!seated) continue;
    drawStakes(pen, sprites, language, seated, x, y, radius);
    const last = scene.round?.seats.find(({ player }) => player === seated.player);
    const figure = last?.net ? { text: shortNet(language, last.net, 6), colour: colourOfNet(last.net) } : undefined;
    stampPlate(pen, sprites, shape, plate, {
      ...plateNameOf(language, scene, seated.player),
      lit: false,
      figure,
    });
  }
}
