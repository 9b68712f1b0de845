import { createHash } from 'node:crypto';

/** Seeded choices. Each actor has its own, so that one's timing doesn't change what another does. */
export class Dice {
  #rolls = 0;

  constructor(private readonly seed: string) {}

  for(actor) {
    return new Dice(`${this.seed}/${actor}`);
  }

  #fraction() {
    return (
      createHash('sha256')
        .update(`${this.seed}#${this.#rolls++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }

  chance(probability) {
    return this.#fraction() < probability;
  }

  between(least, most) {
    return least + Math.floor(this.#fraction() * (most - least + 1));
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  /** Every item once, in a new order each time round, for ever. */
  *deck(items) {
    for (;;) {
      const left = [...items];
      while (left.length > 0) yield left.splice(this.between(0, left.length - 1), 1)[0];
    }
  }
}
