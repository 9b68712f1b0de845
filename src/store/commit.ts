import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Connection } from './connection.js';
import { CommitUnknown, explainRefusal, obstacleIn, StoreAway } from './errors.js';
import { LIFETIMES } from './keys.js';

export type Check = [key: string, field: string, expected: string];
export type Write = [
  command: 'HSET' | 'HDEL' | 'HINCRBY' | 'ZADD' | 'ZREM' | 'ZREMRANGEBYRANK' | 'PEXPIRE' | 'UNLINK',
  key: string,
  ...rest: string[],
];
export type CommitResult = Awaited<ReturnType<Connection['commit']>>;

/** How long an unanswered commit is sent again before the player is told that its fate is unknown. */
const PATIENCE_MS = 1500;
const RETRY_MS = 50;

const PROCESS_ID = randomBytes(6).toString('base64url');
let commits = 0;

/**
 * Lays a commit out as commit.lua reads it, in six arguments whatever its size. ioredis spends far more on a hundred
 * short ones, and ElastiCache Serverless refuses a command with over 3,999.
 */
function layOut(
  receipts: readonly string[],
  checks: readonly Check[],
  writes: readonly Write[],
  snapshot: string,
): [number, string[]] {
  const keys = [snapshot, ...receipts];
  const indexOf = (key: string): number => keys.indexOf(key) + 1 || keys.push(key);
  // Values are JSON already, and quoting them again would cost more than it saves.
  let values = '';
  let bytes = 0;
  const append = (value = ''): [first: number, last: number] => {
    const first = bytes + 1;
    values += value;
    bytes += Buffer.byteLength(value);
    return [first, bytes];
  };
  const checkList = JSON.stringify(checks.map(([key, field, expected]) => [indexOf(key), field, ...append(expected)]));
  const writeList = JSON.stringify(
    writes.map(([command, key, ...rest]) =>
      command === 'HSET' ? [command, indexOf(key), rest[0], ...append(rest[1])] : [command, indexOf(key), ...rest],
    ),
  );
  const commitId = PROCESS_ID + (commits++).toString(36);
  return [
    keys.length,
    [...keys, commitId, String(LIFETIMES.receipt), checkList, writeList, values, String(receipts.length)],
  ];
}

/** Sends a commit until Redis answers. Its receipt makes that safe, however many of the tries arrive. */
export async function sendCommit(
  redis: Connection,
  receipts: readonly string[],
  checks: readonly Check[],
  writes: readonly Write[],
  snapshot: string,
): Promise<CommitResult> {
  if (redis.status !== 'ready') throw new StoreAway('Redis is not connected');
  const [keyCount, list] = layOut(receipts, checks, writes, snapshot);
  let giveUpAt: number | undefined;
  let unanswered = false;
  let cause: unknown;
  do {
    try {
      if (redis.status === 'ready') return await redis.commit(keyCount, list);
    } catch (error) {
      cause = error;
      // An error from Redis itself is a definite no, but only to this try.
      unanswered ||= (error as Error).name !== 'ReplyError';
      // A replica's refusal renews the connection, so the next try may reach the new primary.
      if (!unanswered && obstacleIn(error) !== 'read-only') break;
    }
    giveUpAt ??= performance.now() + PATIENCE_MS;
    await pause(RETRY_MS);
  } while (performance.now() < giveUpAt);
  if (unanswered) throw new CommitUnknown('Redis did not answer a commit', { cause });
  throw new StoreAway(`A commit was refused. ${explainRefusal(cause)}`, { cause });
}
