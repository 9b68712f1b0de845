import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** What /metrics reports. A label takes one of a few fixed words, never an id: each value is kept for good. */
export class Metrics {
  readonly #registry = new Registry();
  #countTables = (): number => 0;
  #watchingProcess = false;

  readonly #answers = new Histogram({
    name: 'croupier_answer_seconds',
    help: 'Time from an interaction to its answer. Discord allows 3 s.',
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers: [this.#registry],
  });
  readonly #tables = new Gauge({
    name: 'croupier_tables',
    help: 'Open tables that this process serves.',
    registers: [this.#registry],
  });
  readonly #rounds = new Counter({ name: 'croupier_rounds_total', help: 'Rounds ended.', registers: [this.#registry] });
  readonly #errors = new Counter({
    name: 'croupier_errors_total',
    help: 'Errors, by kind.',
    labelNames: ['kind'],
    registers: [this.#registry],
  });
  readonly #rateLimits = new Counter({
    name: 'croupier_rate_limits_total',
    help: 'Rate limits met, by scope.',
    labelNames: ['scope'],
    registers: [this.#registry],
  });

  answered(seconds: number): void {
    this.#answers.observe(seconds);
  }

  roundEnded(): void {
    this.#rounds.inc();
  }

  failed(kind: string): void {
    this.#errors.inc({ kind });
  }

  rateLimited(scope: string): void {
    this.#rateLimits.inc({ scope });
  }

  countTablesWith(count: () => number): void {
    this.#countTables = count;
  }

  /** Everything, in Prometheus's text format. */
  async report(): Promise<{ contentType: string; text: string }> {
    // Watching the event loop and the collector costs CPU, so it starts with the first reader.
    if (!this.#watchingProcess) collectDefaultMetrics({ register: this.#registry });
    this.#watchingProcess = true;
    this.#tables.set(this.#countTables());
    return { contentType: this.#registry.contentType, text: await this.#registry.metrics() };
  }
}
