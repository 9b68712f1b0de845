import { Redis } from 'ioredis';
import { expect, onTestFinished } from 'vitest';
import { openCasino } from '../../src/casino/casino.js';
import { Refusal } from '../../src/casino/refusal.js';
import { Tasks } from '../../src/runtime/tasks.js';
import { connect } from '../../src/store/connection.js';
import { Store } from '../../src/store/store.js';
import { auditAll } from './books.js';
import { ManualClock, passingTime } from './manual-clock.js';
import { borrowRedis } from './shared-redis.js';
import { stackingShuffler } from './shuffler.js';
import { borrowThreads } from './threads.js';

let lastId = 900_000_000_000_000_000n;
export const newId = () => String(++lastId);

/** A caller, with `id` as another name for `player`. */
export function member(name, more = {}) {
  const id = newId();
  return { id, player: id, name, username: name, manager: false, roles: [], ...more };
}

/** The code and values of the refusal that a request must meet: `{ code: 'table-full' }`. */
export async function refusalOf(request) {
  const error = await request.then(
    () => expect.fail('the request was not refused'),
    (error) => error,
  );
  if (!(error instanceof Refusal)) throw error;
  return { ...error.values, code: error.code };
}

const seenIn = ({ id, number, round }) => ({
  table: id,
  round: number,
  decisions: round?.seats.map(({ decisions }) => decisions) ?? [],
});

/**
 * The casino on a real Redis, with no bot and no Discord, on a clock that stands still. When the test ends, no
 * background task may have failed unless `expectErrors`, and the books must balance.
 */
export async function openFloor({ startsAt = Date.now(), expectErrors = false } = {}) {
  const clock = new ManualClock(startsAt);
  const redis = await borrowRedis();
  const db = new Redis(redis.url, { lazyConnect: true });
  const store = new Store(await connect({ url: redis.url, cluster: false }));
  const shuffler = stackingShuffler();
  const errors = [];
  const tasks = new Tasks((error) => errors.push(error));
  const casino = openCasino(store, clock, shuffler, borrowThreads().advisor, tasks);
  const [server, channel] = [newId(), newId()];
  const [alice, bob, carol] = ['alice', 'bob', 'carol'].map((name) => member(name));
  const mod = member('mod', { manager: true });

  const floor = {
    ...{ casino, store, clock, shuffler, redis, db, errors, server, channel, alice, bob, carol, mod },
    /** As a room has it, for the helpers that take either. */
    guild: { id: server },
    /** Set to false by a test that damages the books on purpose. */
    booksBalance: true,
    audit: () => auditAll(redis),

    /** A new request of this member's, for any method of the casino. */
    by: (caller, where = channel) => ({ id: newId(), server, channel: where, parent: undefined, caller }),
    /** Waits for a request, and for the chores that it set off. */
    done: (request) => request.finally(() => tasks.finished()),
    ...passingTime(clock, () => tasks.finished()),

    /** Takes settings as they are stored, so chips are tenths. */
    configure: (settings) => floor.done(casino.moderation.changeSettings(floor.by(mod), 'settings', () => settings)),
    setBalance: (target, chips) => floor.done(casino.moderation.adjust(floor.by(mod), 'set', target, String(chips))),
    wallet: async ({ player }) => (await casino.wallets.look(server, player)).wallet,
    /** In chips. */
    balance: async (who) => (await floor.wallet(who)).balance / 10,

    /** The cards of the next rounds, in dealing order: `stack('TS 9D 8H 7C')`. */
    stack: (...rounds) => shuffler.stacks.push(...rounds.map((cards) => cards.split(' '))),
    /** The table's public view. */
    table: (where = channel) => casino.tables.view({ server, channel: where }),
    /** As /blackjack does: `open(alice, { stakes: [50], choice: { preset: 'lux' } })`. */
    open: (caller, { stakes, ...wish } = {}, where = channel) =>
      floor.done(casino.tables.open(floor.by(caller, where), { choice: {}, stakes: stakes?.map(String), ...wish })),
    /** Presses 'hit', 'join' and so on, on the table as it is now or else on an earlier view. Gives the new view. */
    async press(caller, action, shown = undefined) {
      const view = shown ?? (await floor.table());
      const press = typeof action === 'string' ? { action } : action;
      return (await floor.done(casino.tables.press(floor.by(caller, view.channel), press, seenIn(view)))).view;
    },
    bet: (caller, stakes, shown = undefined) =>
      floor.press(caller, { action: 'bet', stakes: stakes.map(String) }, shown),

    /** Opens a table with these bets, `[member, stake, …more stakes]`, and deals the cards. */
    async deal(cards, bets = [[alice, 100]], choice = {}, where = channel) {
      if (cards) floor.stack(cards);
      let view = null;
      for (const [caller, ...stakes] of bets) ({ view } = await floor.open(caller, { stakes, choice }, where));
      const { number } = view;
      for (const [caller] of bets) {
        if (!view.round && view.number === number) view = await floor.press(caller, 'deal', view);
      }
      return view;
    },
    /** A member plays one hand alone, stands, and leaves the table. */
    async playRound(caller, stake, cards, where = channel) {
      const dealt = await floor.deal(cards, [[caller, stake]], {}, where);
      await floor.press(caller, 'leave', dealt.round ? await floor.press(caller, 'stand', dealt) : dealt);
    },
  };

  onTestFinished(async () => {
    try {
      casino.upkeep.stop();
      await tasks.finished();
      if (!expectErrors) expect(errors).toEqual([]);
      if (floor.booksBalance) expect(await floor.audit()).toEqual([]);
    } finally {
      db.disconnect();
      store.close();
      await redis.stop();
    }
  });

  casino.upkeep.start({ isRemovedFrom: () => false, review: () => {} });
  casino.upkeep.arrive(server);
  await tasks.finished();
  return floor;
}
