import { setTimeout as pause } from 'node:timers/promises';

/** Work that nobody awaits: its failures are reported, and a shutdown can wait for it. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();

  constructor(readonly report: (error: unknown, kind: string) => void) {}

  /** The promise that it returns never rejects. */
  run(kind: string, task: () => Promise<unknown>): Promise<void> {
    const running: Promise<void> = task().then(
      () => void this.#running.delete(running),
      (error: unknown) => {
        this.#running.delete(running);
        this.report(error, kind);
      },
    );
    this.#running.add(running);
    return running;
  }

  /** Waits until nothing is running, or for that long at most. */
  async finished(withinMs?: number): Promise<void> {
    const late = withinMs === undefined ? [] : [pause(withinMs, 'late', { ref: false })];
    while (this.#running.size > 0) {
      if ((await Promise.race([Promise.all(this.#running), ...late])) === 'late') return;
    }
  }
}
