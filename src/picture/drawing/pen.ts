import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { lettersOf } from '../../runtime/names.js';
import type { Box } from './box.js';
import { type Face, fontOf } from './fonts.js';

export type Pen = SKRSContext2D;
/** Clears the canvas at this size. */
export type Blank = (size: { width: number; height: number }) => Pen;
type Paint = Pen['fillStyle'];

export interface Lettering {
  size: number;
  colour: string;
  face?: Face;
  align?: 'left' | 'center' | 'right';
  /** Wider text is squeezed to this. */
  maxWidth?: number;
  /** Before it is squeezed, it is set smaller, down to this size. */
  smallest?: number;
}

/** The height of a capital in both fonts, as a share of the size. */
const CAP_HEIGHT = 0.71;

/** Writes with the middle of the capitals at y. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { size: largest, smallest, colour, face = 'Sans', align = 'center', maxWidth } = lettering;
  const size =
    smallest && maxWidth
      ? Math.max(smallest, largest * Math.min(1, maxWidth / widthOf(pen, text, largest, face)))
      : largest;
  pen.font = fontOf(face, size, text);
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.fillText(text, x, Math.round(y + (size * CAP_HEIGHT) / 2), maxWidth);
}

/** Measuring costs as much as writing, and every picture measures the same names and totals. */
const widths = new LRUCache<string, number>({ max: 2000 });

export function widthOf(pen: Pen, text: string, size: number, face: Face = 'Sans'): number {
  const font = fontOf(face, size, text);
  const key = `${font}:${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    pen.font = font;
    width = pen.measureText(text).width;
    widths.set(key, width);
  }
  return width;
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]\P{L}*$/u;

/** The text, cut short between graphemes and with an ellipsis if it is too wide. */
export function clipped(pen: Pen, text: string, size: number, maxWidth: number): string {
  let width = widthOf(pen, text, size);
  if (width <= maxWidth) return text;
  const letters = lettersOf(text);
  let shown = text;
  for (let { length } = letters; width > maxWidth && length > 1; width = widthOf(pen, shown, size)) {
    length = Math.max(1, Math.min(length - 1, Math.floor((length * maxWidth) / width)));
    const kept = letters.slice(0, length).join('').trimEnd();
    // The mark puts the ellipsis where such a word ends, on its left.
    shown = RIGHT_TO_LEFT.test(kept) ? `${kept}…\u200f` : `${kept}…`;
  }
  return shown;
}

export function fill(pen: Pen, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill();
}

export function stroke(pen: Pen, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.stroke();
}

export function traceBox(pen: Pen, { x, y, width, height }: Box, radius: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
}

export function fillBox(pen: Pen, box: Box, radius: number, paint: Paint): void {
  traceBox(pen, box, radius);
  fill(pen, paint);
}

export function traceCircle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Fills a shape given as SVG path data. */
export function fillShape(pen: Pen, shape: string, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill(new Path2D(shape));
}

export function strokeShape(pen: Pen, shape: string, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.stroke(new Path2D(shape));
}

/** Draws with the origin moved to a point, and leaves the pen as it was. */
export function at(pen: Pen, x: number, y: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

export function fade(pen: Pen, top: number, bottom: number, from: string, to: string): Paint {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}
