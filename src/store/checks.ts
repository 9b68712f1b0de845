import { Cluster, type Redis } from 'ioredis';
import { Fatal, Unreachable } from '../runtime/fatal.js';
import type { Connection } from './connection.js';
import { NewerFormat } from './errors.js';
import { checkFormat, FORMAT } from './format.js';
import { FORMAT_KEY, SERVERS_KEY } from './keys.js';

const PROBE_LIFE_MS = 10_000;
/** Keys scatter over a cluster's slots, and this many for each primary all but surely reach every one. */
const PROBES_A_PRIMARY = 8;

const primaries = (redis: Connection): Redis[] => (redis instanceof Cluster ? redis.nodes('master') : [redis]);

/** Reads INFO rather than CONFIG, which managed services hide. What isn't told is not held against them. */
async function warningsAbout(node: Redis): Promise<string[]> {
  const info = await node.info().catch(() => '');
  const fact = (name: string): string | undefined => info.match(new RegExp(`^${name}:(\\S+)`, 'm'))?.[1];

  const version = fact('redis_version');
  if (version && Number.parseInt(version, 10) < 7) {
    throw new Fatal(`this Redis is version ${version}; Croupier needs Redis 7 or later, or Valkey`);
  }
  const warnings: string[] = [];
  const policy = fact('maxmemory_policy');
  if (policy && policy !== 'noeviction') {
    warnings.push(`Redis may evict keys, and chips with them (${policy}): set maxmemory-policy to noeviction`);
  }
  if (fact('aof_enabled') === '0') {
    warnings.push('Redis keeps no append-only log, so a crash loses recent rounds: set appendonly to yes');
  }
  const { db } = node.options;
  if (db && !(await node.select(db).catch(() => false))) {
    warnings.push(`Redis refuses database ${db}, so the chips are in database 0: take /${db} off REDIS_URL`);
  }
  return warnings;
}

/** Refuses a Redis that is too old or data that is too new, and returns what the host should be warned of. */
export async function checkRedis(redis: Connection): Promise<string[]> {
  const warnings = new Set((await Promise.all(primaries(redis).map(warningsAbout))).flat());
  try {
    checkFormat(Number(await redis.get(FORMAT_KEY)));
  } catch (error) {
    const { message } = error as Error;
    if (error instanceof NewerFormat) throw new Fatal(message);
    if ((error as Error).name !== 'ReplyError' || /^(CLUSTERDOWN|MASTERDOWN|LOADING|BUSY)/.test(message))
      throw new Unreachable(`Redis isn't ready: ${message}`);
    throw new Fatal(
      message.startsWith('MOVED') ? 'this Redis is a cluster: set REDIS_CLUSTER=true' : `Redis says: ${message}`,
    );
  }
  return [...warnings];
}

/** Leaves the format where an older version will find it at start. Each server's data carries it too. */
export async function raiseFormat(redis: Connection): Promise<void> {
  await redis.raiseFormat(1, FORMAT_KEY, FORMAT);
}

export const hasData = async (redis: Connection): Promise<boolean> => (await redis.exists(SERVERS_KEY)) > 0;

/** Rejects unless Redis takes a write now. What it writes expires. */
export async function tryWrite(redis: Connection): Promise<void> {
  const length = redis instanceof Cluster ? PROBES_A_PRIMARY * Math.max(1, primaries(redis).length) : 1;
  await Promise.all(Array.from({ length }, (_, index) => redis.set(`croupier:probe:${index}`, 1, 'PX', PROBE_LIFE_MS)));
}

/** Each primary's `appendfsync`, or undefined where CONFIG is hidden. */
export function syncPolicies(redis: Connection): Promise<(string | undefined)[]> {
  const policyOf = async (node: Redis) => Object.values((await node.config('GET', 'appendfsync')) as string[]).at(-1);
  return Promise.all(primaries(redis).map((node) => policyOf(node).catch(() => undefined)));
}
