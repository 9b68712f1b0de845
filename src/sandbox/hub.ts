import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../runtime/clock.js';
import { Changes } from './changes.js';
import { Commands } from './commands.js';
import type { Violation } from './errors.js';
import type { Exchange } from './exchange.js';
import { Gateway } from './gateway.js';
import { snowflakes } from './snowflakes.js';
import type { Channel } from './world/channel.js';
import type { Guild } from './world/guild.js';
import type { Message } from './world/message.js';

export const BOT_ID = '1100000000000000001';
export const BOT_USER = {
  id: BOT_ID,
  username: 'Croupier',
  global_name: null,
  discriminator: '0',
  avatar: null,
  bot: true,
};

const MAX_VIOLATIONS = 1000;
const MAX_LIVE_TOKENS = 100_000;

export type MessageListener = (message: Message, change: 'create' | 'update' | 'delete') => void;

/** The state that the gateway, the REST API and the driver share. */
export class Hub {
  readonly token = `${btoa(BOT_ID).replaceAll('=', '')}.Local0.${randomBytes(27).toString('base64url')}`;
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  /** By interaction token. One that is pushed out counts as expired. */
  readonly exchanges = new LRUCache<string, Exchange>({ max: MAX_LIVE_TOKENS });
  readonly messageListeners = new Set<MessageListener>();
  readonly violations: Violation[] = [];
  readonly changes = new Changes();
  readonly nextId: () => string;
  readonly commands: Commands;
  readonly gateway: Gateway;

  constructor(
    readonly clock: Clock,
    readonly origin: string,
    readonly keepFiles: boolean,
    shards: number,
    private readonly onViolation?: (violation: Violation) => void,
  ) {
    this.nextId = snowflakes(clock);
    this.commands = new Commands(BOT_ID, clock, this.nextId);
    this.gateway = new Gateway(this, BOT_USER, shards);
  }

  report(kind: Violation['kind'], detail: string): void {
    if (this.violations.length < MAX_VIOLATIONS) this.violations.push({ kind, detail });
    this.onViolation?.({ kind, detail });
    this.changes.notify();
  }
}
