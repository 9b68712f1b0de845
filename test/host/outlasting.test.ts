import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { saveBackup } from '../../src/host/backups/backup.js';
import { BackupFile } from '../../src/host/backups/file.js';
import { restoreBackup } from '../../src/host/backups/restore.js';
import { countKept } from '../../src/host/kept.js';
import { repairServer } from '../../src/host/repair/repair.js';
import { DAY } from '../../src/runtime/clock.js';
import { Keys } from '../../src/store/keys.js';
import { newId, openFloor, refusalOf } from '../support/casino.js';
import { scratchFolder } from '../support/scratch.js';
import { contents, croupier } from '../support/stored.js';

async function openHost() {
  const floor = await openFloor();
  const { casino, store, db, by, done, mod, clock } = floor;
  const confirmed = async (request, ask) =>
    done(casino.questions.confirm({ ...request, id: newId() }, (await ask(request)).id));
  return Object.assign(floor, {
    keys: new Keys(floor.server),
    ban: (who, span = undefined) => done(casino.exclusions.ban(by(mod), who, span)),
    rest: (who, span, request = by(who)) =>
      confirmed(request, (request) => casino.exclusions.askForBreak(request, span)),
    forget: (who) => confirmed(by(who), (request) => casino.questions.askToForget(request)),
    whyNot: async (who) => (await refusalOf(floor.open(who))).code,
    knows: async ({ id, name }) => new RegExp(`${id}|${name}`).test(JSON.stringify(await contents(db))),
    async backUp() {
      const file = new BackupFile(join(scratchFolder(), 'casino.backup'));
      await saveBackup(store, file.path, { at: clock.now() });
      return file;
    },
    restore: async (file, batches = file.batches()) => done(restoreBackup(casino, store, await file.check(), batches)),
    async repair() {
      const said = [];
      const salvaged = await repairServer(casino, store, floor.server, (line) => said.push(line));
      return { said: said.join('\n'), ...countKept(salvaged, clock.now()) };
    },
  });
}

/** After a backup in which each has 5,000, Alice takes a year's break, Bob is banned and Carol is erased. */
async function afterBackup() {
  const host = await openHost();
  const { alice, bob, carol } = host;
  for (const who of [alice, bob, carol]) await host.setBalance(who, 5000);
  await host.open(carol, { stakes: [100] });
  const file = await host.backUp();
  await host.press(carol, 'leave');
  await host.rest(alice, 'year');
  await host.ban(bob);
  await host.forget(carol);
  await host.setBalance(alice, 1);
  async function expectKept() {
    expect([await host.whyNot(alice), await host.whyNot(bob), await host.knows(carol)]).toEqual([
      'on-break',
      'banned',
      false,
    ]);
    expect([await host.balance(alice), await host.balance(carol)]).toEqual([5000, 1000]);
  }
  return Object.assign(host, { file, expectKept });
}

const ONE_OF_EACH = { bans: 1, breaks: 1, erasures: 1 };
const NONE = { bans: 0, breaks: 0, erasures: 0 };

describe('a restore', () => {
  test('keeps a break, a ban and an erasure that came after the backup, and says how many', async () => {
    const { file, redis, expectKept } = await afterBackup();
    const said = await croupier(['restore', file.path, '--overwrite'], { REDIS_URL: redis.url }).succeeds();
    expect(said).toContain('bans: 1, breaks: 1, erasures: 1');
    await expectKept();
  });

  test('keeps them if it is killed after any of its commands, and run again', async () => {
    const { file, store, restore, expectKept } = await afterBackup();
    const send = store.redis.sendCommand.bind(store.redis);
    const spy = vi.spyOn(store.redis, 'sendCommand');
    let kills = 0;
    for (let isWhole = false; !isWhole; kills++) {
      let left = kills;
      spy.mockImplementation((command, ...rest) => {
        if (left-- > 0) return send(command, ...rest);
        command.reject(Object.assign(new Error('killed'), { name: 'ReplyError' }));
        return command.promise;
      });
      isWhole = await restore(file).then(
        () => true,
        () => false,
      );
      spy.mockImplementation(send);
      expect((await restore(file)).kept, `killed after ${kills}`).toEqual(ONE_OF_EACH);
      await expectKept();
    }
    expect(kills).toBeGreaterThan(30);
  });

  test('keeps the longer where both have one, and counts only what is in force and would have been lost', async () => {
    const { alice, bob, carol, ban, rest, backUp, restore, skip, whyNot } = await openHost();
    await rest(alice, 'week');
    await ban(bob);
    const file = await backUp();
    await rest(alice, 'year');
    await ban(bob, 'day');
    await ban(carol, 'hour');
    await skip(DAY / 2);
    expect((await restore(file)).kept).toEqual({ ...NONE, breaks: 1 });
    await skip(300 * DAY);
    expect([await whyNot(alice), await whyNot(bob)]).toEqual(['on-break', 'banned']);
  });

  test('keeps those of a server that the backup does not have', async () => {
    const { alice, by, casino, rest, backUp, restore, store } = await openHost();
    const file = await backUp();
    const request = { ...by(alice), server: newId() };
    await rest(alice, 'year', request);
    expect((await restore(file)).kept).toEqual({ ...NONE, breaks: 1 });
    expect(await store.servers()).toContain(request.server);
    expect(await refusalOf(casino.tables.open({ ...request, id: newId() }, { choice: {} }))).toMatchObject({
      code: 'on-break',
    });
  });

  test('leaves a member who came back before the backup, unless they were erased once more', async () => {
    const { alice, setBalance, forget, backUp, restore, balance } = await openHost();
    await setBalance(alice, 5000);
    const older = await backUp();
    await forget(alice);
    await setBalance(alice, 7000);
    const newer = await backUp();
    await restore(older);
    expect(await balance(alice)).toBe(1000);
    expect([(await restore(newer)).kept, await balance(alice)]).toEqual([NONE, 7000]);
    await forget(alice);
    expect([(await restore(newer)).kept, await balance(alice)]).toEqual([{ ...NONE, erasures: 1 }, 1000]);
  });

  test('erases a member whom the backup names only in the log', async () => {
    const { alice, mod, by, casino, setBalance, forget, backUp, restore, knows } = await openHost();
    await setBalance(alice, 5000);
    await casino.moderation.remove(by(mod), alice);
    const file = await backUp();
    await forget(alice);
    await restore(file);
    expect(await knows(alice)).toBe(false);
  });

  test('repairs damage in the backup that stands in the way of an erasure', async () => {
    const { alice, db, keys, setBalance, forget, backUp, restore, knows } = await openHost();
    await setBalance(alice, 5000);
    const sound = await db.hget(keys.wallets(0), alice.id);
    await db.hset(keys.wallets(0), alice.id, '{"cut');
    const file = await backUp();
    await db.hset(keys.wallets(0), alice.id, sound);
    await forget(alice);
    expect(await restore(file)).toMatchObject({ repairs: [expect.stringContaining('rebuilt wallet')], unerased: [] });
    await db.del(await db.keys(keys.named('set-aside:*')));
    expect(await knows(alice)).toBe(false);
  });
});

describe('a repair', () => {
  test('lifts no damaged ban or break, and keeps a damaged erasure', async () => {
    const { alice, bob, mod, db, keys, casino, by, file, repair, restore, whyNot, knows, carol } = await afterBackup();
    await db.hset(keys.exclusions, alice.id, (await db.hget(keys.exclusions, alice.id)).slice(0, -1), bob.id, '');
    await db.hset(keys.key('erasure'), keys.hashOf(carol.id), 'x');
    expect(await repair()).toEqual({ ...ONE_OF_EACH, bans: 2, said: expect.stringContaining('/casino unban') });
    await casino.exclusions.unban(by(mod), alice);
    expect([await whyNot(alice), await whyNot(bob)]).toEqual(['on-break', 'banned']);
    await restore(file);
    expect(await knows(carol)).toBe(false);
  });

  test('puts back from the log the bans of a list that is lost', async () => {
    const { alice, bob, mod, db, keys, casino, by, done, ban, repair, whyNot, open, wallet } = await openHost();
    await ban(alice, 'week');
    await ban(bob);
    await done(casino.exclusions.unban(by(mod), bob));
    await db.set(keys.exclusions, 'text');
    expect(await repair()).toMatchObject({ bans: 1 });
    expect(await whyNot(alice)).toBe('banned-until');
    await open(bob, { stakes: [50] });
    expect((await wallet(bob)).atStake).toBe(500);
  });
});

test("a restore remembers who was given the champion's role after the backup, so that it can be taken back", async () => {
  const { casino, server, alice, bob, backUp, restore } = await openHost();
  const [earlier, later] = [alice, bob].map(({ player }) => ({ player, role: '7' }));
  const crown = (holder) => casino.seasons.update(server, (seasons) => seasons.holders.splice(0, 1, holder));
  await crown(earlier);
  const file = await backUp();
  await crown(later);
  for (let times = 0; times < 2; times++) await restore(file);
  expect((await casino.seasons.status(server)).seasons.holders).toEqual([earlier, later]);
});
