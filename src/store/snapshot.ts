import { Unreadable } from './errors.js';
import { idsAmong, type Keys } from './keys.js';
import { ask, type Store } from './store.js';

type Hash = Record<string, string>;

/** A server's books as they stood at one instant, undecoded. */
export interface Snapshot {
  main: Hash;
  deadlines: Map<string, number>;
  walletsBySeason: Map<number, Hash>;
}

export async function takeSnapshot(store: Store, keys: Keys): Promise<Snapshot> {
  const seasons = new Set([0]);
  for (;;) {
    const reads = store.redis.multi().hgetall(keys.main).zrange(keys.deadlines, '0', '-1', 'WITHSCORES');
    for (const season of seasons) reads.hgetall(keys.wallets(season));
    const replies = (await ask(reads.exec())) ?? [];
    const [main, deadlines, ...wallets] = replies.map(([error, reply], index) => {
      const names = [keys.main, keys.deadlines, ...[...seasons].map((season) => keys.wallets(season))];
      if (error) throw new Unreadable(`${names[index]} can't be read: ${error.message}`);
      return reply;
    }) as [Hash, unknown[], ...Hash[]];

    // The keys to read are named in the main hash, so the first look may have missed a season.
    const known = seasons.size;
    for (const season of idsAmong(Object.keys(main), 'house')) seasons.add(Number(season));
    const pointers = `${main[keys.state().field]} ${main[keys.resets().field]}`;
    for (const [, season] of pointers.matchAll(/"season":(\d+)/g)) seasons.add(Number(season));
    if (seasons.size > known) continue;

    const flat = deadlines.flat();
    return {
      main,
      deadlines: new Map(flat.flatMap((channel, i) => (i % 2 ? [] : [[String(channel), Number(flat[i + 1])]]))),
      walletsBySeason: new Map([...seasons].map((season, index) => [season, wallets[index] ?? {}])),
    };
  }
}
