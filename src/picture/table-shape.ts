import type { Box } from './box.js';

export const WIDTH = 880;
export const CENTRE = WIDTH / 2;
/** With the width, the shape that Discord shows largest on a desktop. */
export const USUAL_HEIGHT = 560;

export interface TableShape {
  height: number;
  /** One row of seats sits along a curved rail. More rows need the corners, and get a straight one. */
  curved: boolean;
}

/** The corners beside the dealer, where the limits and the shoe stand. */
export const SIGN: Box = { x: 36, y: 18, width: 150, height: 72 };
export const SHOE: Box = { x: WIDTH - 186, y: 0, width: 150, height: 96 };

const CURVE = 100 / CENTRE ** 2;

/** How much higher than in the middle the rail runs at x. */
export const liftAt = ({ curved }: TableShape, x: number): number => (curved ? CURVE * (x - CENTRE) ** 2 : 0);

/** The angle of the rail at x. */
export const tiltAt = ({ curved }: TableShape, x: number): number =>
  curved ? Math.atan(-2 * CURVE * (x - CENTRE)) : 0;

/** From the middle of the rail to the bottom of the picture. */
export const RAIL_INSET = 27;

/** The middle of the rail at x. */
export const railAt = (shape: TableShape, x: number): number => shape.height - RAIL_INSET - liftAt(shape, x);
