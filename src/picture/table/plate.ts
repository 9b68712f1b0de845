import type { Language } from '../../language/language.js';
import { shortName } from '../../runtime/names.js';
import { type Box, centreOf, middleOf } from '../drawing/box.js';
import { drawnNameOf } from '../drawing/names.js';
import { GOLD, INK, PLATE, WHITE } from '../drawing/palette.js';
import { at, clipped, type Pen, stroke, widthOf, write } from '../drawing/pen.js';
import type { TableScene } from '../drawing/scene.js';
import type { Sprites } from '../drawing/sprites.js';
import { liftAt, type TableShape, tiltAt } from './table-shape.js';

export interface Plate {
  name: string;
  /** For a name that doesn't fit, and that would look like another's if its end were cut. */
  short?: string;
  lit: boolean;
  /** Follows the name. */
  figure?: { text: string; colour: string };
}

/** A name may be squeezed by this much before it is cut. */
const SQUEEZE = 1.15;
/** Straight text would leave a bent plate beyond this width. */
const WIDEST_TEXT = 330;
/** For the marks that some scripts stack above and below a letter. */
const HEADROOM = 8;

/** As many letters as the narrowest plate holds. */
const FEWEST_LETTERS = 7;

export function plateNameOf(language: Language, { names }: TableScene, player: string): Pick<Plate, 'name' | 'short'> {
  const name = drawnNameOf(language, names[player]);
  if (name.length <= FEWEST_LETTERS) return { name };
  const others = Object.values(names).map((each) => drawnNameOf(language, each));
  const short = shortName(name, others, FEWEST_LETTERS);
  return short === shortName(name, [], FEWEST_LETTERS) ? { name } : { name, short };
}

function drawPlate(pen: Pen, shape: TableShape, box: Box, { name, short, lit, figure }: Plate): void {
  const yAt = (x: number): number => middleOf(box) - liftAt(shape, x);
  const [left, centre, right] = [box.x + box.height / 2, centreOf(box), box.x + box.width - box.height / 2];
  pen.save();
  pen.lineCap = 'round';
  pen.beginPath();
  pen.moveTo(left, yAt(left));
  pen.quadraticCurveTo(centre, 2 * yAt(centre) - (yAt(left) + yAt(right)) / 2, right, yAt(right));
  if (shape.curved) stroke(pen, lit ? '#fff0bd' : '#a8853d', box.height);
  stroke(pen, lit ? GOLD : PLATE, box.height - 3);
  pen.restore();

  const size = Math.min(27, box.height - 6);
  const figureWidth = figure ? widthOf(pen, figure.text, size) + 9 : 0;
  const room = Math.min(box.width - 20, shape.curved ? WIDEST_TEXT : box.width) - figureWidth;
  const fitting = clipped(pen, name, size, room * SQUEEZE);
  const shown = fitting === name ? name : (short ?? fitting);
  const nameWidth = Math.min(room, widthOf(pen, shown, size));
  at(pen, centre, yAt(centre) - (shape.curved ? 1 : 0), () => {
    pen.rotate(tiltAt(shape, centre));
    const x = -(nameWidth + figureWidth) / 2;
    write(pen, shown, x, 0, { size, colour: lit ? INK : WHITE, align: 'left', maxWidth: room });
    if (figure) write(pen, figure.text, -x, 0, { size, colour: figure.colour, align: 'right' });
  });
}

/** A name plate, bent to follow the rail. */
export function stampPlate(pen: Pen, sprites: Sprites, shape: TableShape, box: Box, plate: Plate): void {
  const lifts = [box.x, centreOf(box), box.x + box.width].map((x) => liftAt(shape, x));
  const top = box.y - Math.max(...lifts) - HEADROOM;
  const place = { ...box, y: top, height: box.y + box.height - Math.min(...lifts) + HEADROOM - top };
  const key = `plate ${shape.curved && box.x} ${box.width} ${box.height} ${JSON.stringify(plate)}`;
  sprites.stamp(pen, key, place, (own) => at(own, -place.x, -place.y, () => drawPlate(own, shape, box, plate)));
}
