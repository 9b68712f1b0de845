import type { Clock } from '../../runtime/clock.js';
import { Liveness } from './liveness.js';

/** One session with the gateway, which can outlast several connections. */
export class Shard {
  /** For each of its servers, whether Discord has it available. */
  readonly servers: Map<string, boolean>;
  /** The number of the session's latest event, which a heartbeat carries. */
  sequence: number | null = null;
  #liveness: Liveness | undefined;
  #connected = false;

  constructor(
    private readonly sendHeartbeat: (sequence: number | null) => Promise<void>,
    servers: readonly string[],
    private readonly clock: Clock,
    private readonly onChange: (shard: Shard) => void,
  ) {
    this.servers = new Map(servers.map((server) => [server, false]));
  }

  /** False too while the connection is open but silent. */
  get connected(): boolean {
    return this.#connected;
  }

  opened(): void {
    this.closed();
    this.#liveness = new Liveness(
      () => this.sendHeartbeat(this.sequence),
      this.clock,
      (silent) => this.#setConnected(!silent),
    );
    this.#setConnected(true);
  }

  closed(): void {
    this.end();
    this.#setConnected(false);
  }

  /** Stops watching the connection, and tells nobody. */
  end(): void {
    this.#liveness?.end();
    this.#liveness = undefined;
  }

  heartbeatAcknowledged(): void {
    this.#liveness?.acknowledged();
  }

  async isAlive(overdueMs: number): Promise<boolean> {
    return (await this.#liveness?.check(overdueMs)) ?? false;
  }

  #setConnected(connected: boolean): void {
    if (this.#connected === connected) return;
    this.#connected = connected;
    this.onChange(this);
  }
}
