/** Work that nobody awaits: its failures are reported, and a shutdown can wait for it. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();

  constructor(private readonly report: (error: unknown, kind: string) => void) {}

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

  async finished(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
