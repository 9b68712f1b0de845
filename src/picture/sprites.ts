import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Box } from './box.js';
import type { Pen } from './pen.js';

const MAX_BYTES = 24 * 2 ** 20;

/** Things that are drawn once and copied from then on. */
export class Sprites {
  readonly #cache = new LRUCache<string, Canvas>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ width, height }) => width * height * 4,
  });

  /** Puts a sprite in the box. The key must name everything that `draw` depends on. */
  stamp(pen: Pen, key: string, box: Box, draw: (pen: Pen) => void): void {
    let sprite = this.#cache.get(key);
    if (!sprite) {
      sprite = createCanvas(Math.ceil(box.width), Math.ceil(box.height));
      draw(sprite.getContext('2d'));
      this.#cache.set(key, sprite);
    }
    // On whole pixels a copy stays sharp, and is quick.
    pen.drawImage(sprite, Math.round(box.x), Math.round(box.y));
  }
}
