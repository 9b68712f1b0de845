import { LRUCache } from 'lru-cache';
import { upTo } from '../../runtime/cache-size.js';
import { BALANCES_JOB } from '../ledger/balances-job.js';
import type { CasinoParts } from '../parts.js';

/** Keeps the balances that open tables show true when chips move somewhere else. */
export function keepBalancesShown({ transactions, repository, tables, agenda, tasks }: CasinoParts): void {
  agenda.handle(BALANCES_JOB.kind, async (server) => {
    await transactions.run({ server, queue: 'balances' }, ({ transaction, isNew }) => {
      // The job is taken off first, so that a change during the look plans another. An erased server stays erased.
      if (!isNew) transaction.plan(BALANCES_JOB, undefined);
    });
    for (const place of await tables.placesIn(server)) await tables.catchUp(place);
  });

  // Rounds are too common for that job, so this process remembers the channels whose tables have shown each player.
  const shownIn = new LRUCache<string, string[]>(upTo(20_000));
  repository.on('committed', ({ server, channel }, { view, events }) => {
    if (!view) return;
    const played = view.results?.players ?? [];
    if (events.some(({ kind }) => kind === 'round-ended')) {
      const others = new Set(played.flatMap(({ player }) => shownIn.get(`${server}/${player}`) ?? []));
      others.delete(channel);
      // A table that still shows the player is noted again by the look at it.
      for (const { player } of played) shownIn.delete(`${server}/${player}`);
      for (const other of others) tasks.run('balances', () => tables.catchUp({ server, channel: other }));
    }
    if (view.closed) return;
    for (const { player } of [...view.players, ...view.unseated, ...played]) {
      const channels = shownIn.get(`${server}/${player}`) ?? [];
      if (!channels.includes(channel)) shownIn.set(`${server}/${player}`, [...channels, channel]);
    }
  });
}
