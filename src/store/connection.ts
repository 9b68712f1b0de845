import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { Fatal, Unreachable } from '../runtime/fatal.js';
import { packagePath } from '../runtime/package.js';
import { obstacleIn } from './errors.js';

export type Address = { socket: string } | { url: string; cluster: boolean };

export type Connection = (Redis | Cluster) & {
  commit(keyCount: number, keysAndArguments: string[]): Promise<'applied' | 'repeat' | 'conflict'>;
  readCells(keyCount: number, keysAndArguments: string[]): Promise<(string | null)[]>;
  snapshot(keyCount: 1, keyAndArguments: string[]): Promise<'ok' | 'busy' | 'restoring' | 'spoiled'>;
  raiseFormat(keyCount: 1, key: string, format: number): Promise<null>;
};

// A write is sent once or fails at once: left to itself, ioredis would queue it and send it again much later.
const FAIL_FAST = {
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  connectTimeout: 5000,
  socketTimeout: 4000,
  // Redis's estimate of how long it will take to load can be far too long, and ioredis would wait all of that.
  maxLoadingRetryTime: 100,
} satisfies RedisOptions;

const retrySoon = (tries: number): number => Math.min(tries * 50, 500);

const BETWEEN_FAILOVERS_MS = 2000;

/** After a failover the old primary stays up as a replica, and only a new connection finds where the name now leads. */
function leaveReplicas(): (error: Error) => boolean {
  let leftAt = Number.NEGATIVE_INFINITY;
  return (error) => {
    if (obstacleIn(error) !== 'read-only' || performance.now() - leftAt < BETWEEN_FAILOVERS_MS) return false;
    leftAt = performance.now();
    return true;
  };
}

/** Node.js sends no server name (SNI) unless told to, and hosted services route by it. An address can't be one. */
function tlsFor(url: URL, host: string): ConnectionOptions | undefined {
  if (url.protocol !== 'rediss:') return undefined;
  return isIP(host) ? {} : { servername: host };
}

function create(address: Address): Redis | Cluster {
  const script = (name: string) => ({ lua: readFileSync(packagePath(`src/store/${name}.lua`), 'utf8') });
  const scripts = {
    readCells: script('read'),
    commit: script('commit'),
    snapshot: script('snapshot'),
    raiseFormat: script('raise-format'),
  };
  const shared = { scripts, enableOfflineQueue: false };
  const single = { ...FAIL_FAST, ...shared, retryStrategy: retrySoon, reconnectOnError: leaveReplicas() };
  if ('socket' in address) return new Redis({ ...single, path: address.socket });
  const url = new URL(address.url);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const tls = tlsFor(url, host);
  if (!address.cluster) return new Redis(address.url, { ...single, tls });
  return new Cluster([{ host, port: Number(url.port || 6379) }], {
    ...shared,
    clusterRetryStrategy: retrySoon,
    maxRedirections: 4,
    // Certificates name hosts, so the hosts must not be swapped for their addresses.
    dnsLookup: (host, done) => done(null, host),
    redisOptions: {
      ...FAIL_FAST,
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || undefined,
      tls,
    },
  });
}

/** Holds commands back to the end of this turn of the event loop, so that a busy bot sends many in one write. */
export function batchWrites(redis: Connection): void {
  if (redis instanceof Cluster || redis.stream.writableCorked) return;
  const { stream } = redis;
  stream.cork();
  setImmediate(() => stream.uncork());
}

/** About three seconds. */
const TRIES_AT_START = 10;

/** A refused password, or a certificate or protocol that doesn't fit. */
const WAITING_WONT_MEND =
  /WRONGPASS|NOAUTH|NOPERM|DENIED|cluster support disabled|certificate|SSL routines|Protocol error/;

function failure(address: Address, cause: string): Fatal {
  if ('socket' in address) return new Unreachable(`can't use its own Redis: ${cause}`);
  const problem = `can't use the Redis at ${new URL(address.url).host} (REDIS_URL): ${cause.trim().replace(/\.$/, '')}`;
  if (!WAITING_WONT_MEND.test(cause))
    return new Unreachable(`${problem}. Check that it runs, and whether it needs rediss:// for TLS`);
  const trust = cause.includes('certificate') ? ', or name its authority in NODE_EXTRA_CA_CERTS' : ' and REDIS_CLUSTER';
  return new Fatal(`${problem}. Check REDIS_URL${trust}`);
}

/** Connects, and from then on reconnects by itself. */
export function connect(address: Address): Promise<Connection> {
  const redis = create(address) as Connection;
  return new Promise((resolve, reject) => {
    let cause = 'it closed the connection';
    let tries = 0;
    const giveUp = (): void => {
      if (++tries < TRIES_AT_START && !WAITING_WONT_MEND.test(cause)) return;
      redis.disconnect();
      reject(failure(address, cause));
    };
    const note = (error: NodeJS.ErrnoException & { lastNodeError?: Error }): void => {
      if (!WAITING_WONT_MEND.test(cause)) cause = error.lastNodeError?.message || error.message || error.code || cause;
    };
    redis.on('error', note).on('node error', note).on('close', giveUp);
    redis.once('ready', () => {
      redis.off('close', giveUp);
      resolve(redis);
    });
  });
}
