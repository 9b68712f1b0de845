import { Fatal } from '../runtime/fatal.js';
import { splitKey } from './catalogue.js';
import { raiseFormat } from './checks.js';
import { Keys, SERVERS_KEY } from './keys.js';
import { ANY_SERVERS_KEY, forEachOf, keysMatching, orAway, PAGE, type Page, snapshotKey } from './keyspace.js';
import { type Kept, Outlasting } from './outlasting.js';
import { APPLICATION_KEY, ownerOf } from './owner.js';
import type { Store } from './store.js';

const RESTORING_KEY = 'croupier:restoring';

export const RESTORE_UNFINISHED =
  'a restore is under way, or was cut short and left the data incomplete. Let it finish, or run croupier restore again';

/** What a casino stores outside its servers. */
export interface Index {
  /** The Discord application that owns the data. */
  application: string | null;
  /** Each with the time that the bot was removed from it, or 0. */
  servers: [server: string, removedAt: number][];
}

export async function readIndex(store: Store): Promise<Index> {
  const withTime = async (server: string): Promise<[string, number]> => [server, (await store.removedAt(server)) || 0];
  const servers = await forEachOf(await store.servers(), withTime);
  return { application: await orAway(ownerOf(store.redis)), servers };
}

export async function isRestoreUnfinished({ redis }: Store): Promise<boolean> {
  return (await orAway(redis.exists(RESTORING_KEY))) === 1;
}

export async function checkNoRestoreUnfinished(store: Store): Promise<void> {
  if (await isRestoreUnfinished(store)) throw new Fatal(RESTORE_UNFINISHED);
}

async function writePage({ redis }: Store, { key, type, expiresAt, entries }: Page): Promise<void> {
  for (let from = 0; from < entries.length; from += PAGE) {
    const some = entries.slice(from, from + PAGE);
    if (type === 'hash') await redis.hset(key, ...some.flat());
    else if (type === 'zset') await redis.zadd(key, ...some.flatMap(([member, score]) => [score, member]));
    else await redis.set(key, some[0]?.[1] ?? '');
  }
  if (expiresAt) await redis.pexpireat(key, expiresAt);
}

/**
 * Replaces all of the casino's data, except the kinds that outlast a restore. Until it is whole no server takes a
 * commit, and until `settle` is done no bot starts, even if this process is killed.
 */
export async function replaceData<T>(
  store: Store,
  { application, servers }: Index,
  batches: AsyncIterable<Page[]>,
  now: number,
  settle: (kept: Kept[]) => Promise<T>,
): Promise<T> {
  const { redis } = store;
  await orAway(redis.set(RESTORING_KEY, 1));
  await orAway(raiseFormat(redis));
  await forEachOf(servers, ([server, removedAt]) => redis.hset(SERVERS_KEY, server, removedAt));
  const all = await store.servers();
  const lockOf = (server: string): string => snapshotKey(new Keys(server));
  await forEachOf(all, (server) =>
    Promise.all([redis.hset(lockOf(server), 'restoring', 1), redis.persist(lockOf(server))]),
  );

  const outlasting = new Outlasting(store, now);
  for await (const keys of keysMatching(redis, ANY_SERVERS_KEY)) {
    const old = keys.filter((key) => key !== lockOf(splitKey(key).server));
    await forEachOf(old, async (key) => (await outlasting.keep(key)) || redis.unlink(key));
  }
  for await (const pages of batches) {
    const merged = pages.flatMap((page) => outlasting.merge(page));
    await forEachOf(merged, (page) => writePage(store, page));
  }
  await orAway<unknown>(application ? redis.set(APPLICATION_KEY, application) : redis.del(APPLICATION_KEY));

  await forEachOf(all, (server) => redis.unlink(lockOf(server)));
  for (const [server] of servers) all.delete(server);
  for (const key of outlasting.keys) all.delete(splitKey(key).server);
  await forEachOf(all, (server) => redis.hdel(SERVERS_KEY, server));
  const settled = await settle(outlasting.values);
  await orAway(redis.del(RESTORING_KEY));
  return settled;
}
