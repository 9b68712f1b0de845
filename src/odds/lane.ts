import { Worker } from 'node:worker_threads';
import { packagePath } from '../runtime/package.js';
import type { Jobs, Reply } from './worker.js';

/** The queue is full. Asking again in a moment may work. */
export class TooBusy extends Error {}

interface Job {
  message: { name: keyof Jobs; args: unknown[] };
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** A queue of jobs for one worker thread, which starts when it is first needed and again if it dies. */
export class Lane {
  readonly #capacity: number;
  readonly #script: string;
  /** The worker has the first. */
  readonly #jobs: Job[] = [];
  #worker: Worker | undefined;
  #closed = false;

  constructor(capacity: number, script = packagePath('dist/src/odds/worker.js')) {
    this.#capacity = capacity;
    this.#script = script;
  }

  run<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): Promise<ReturnType<Jobs[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new Error('the analyser is closed');
      if (this.#jobs.length >= this.#capacity) throw new TooBusy('the analyser is too busy');
      this.#jobs.push({ message: { name, args }, resolve, reject });
      if (this.#jobs.length === 1) this.#sendNext();
    });
  }

  /** Stops the worker, and rejects the jobs that it has not finished. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const job of this.#jobs.splice(0)) job.reject(new Error('the analyser is closed'));
    await this.#worker?.terminate();
  }

  #sendNext(): void {
    const [job] = this.#jobs;
    if (!job) {
      // An idle worker doesn't keep the process alive.
      this.#worker?.unref();
      return;
    }
    try {
      this.#worker ??= this.#start();
      this.#worker.ref();
      this.#worker.postMessage(job.message);
    } catch (error) {
      this.#finish({ error });
    }
  }

  #start(): Worker {
    const worker = new Worker(this.#script);
    let cause: unknown;
    worker.on('message', (reply: Reply) => this.#finish(reply));
    worker.on('error', (error) => {
      cause = error;
    });
    worker.on('exit', () => {
      this.#worker = undefined;
      this.#finish({ error: new Error("the analyser's thread stopped", { cause }) });
    });
    return worker;
  }

  #finish(reply: Reply): void {
    const job = this.#jobs.shift();
    if (!job) return;
    if ('error' in reply) job.reject(reply.error);
    else job.resolve(reply.result);
    this.#sendNext();
  }
}
