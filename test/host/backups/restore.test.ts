import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BALANCES_EVERY } from '../../../src/casino/ledger/balances-job.js';
import { startImport } from '../../../src/casino/moderation/imports.js';
import { moderationCells } from '../../../src/casino/moderation/log.js';
import { auditServer } from '../../../src/host/audit.js';
import { saveBackup } from '../../../src/host/backups/backup.js';
import { BackupFile } from '../../../src/host/backups/file.js';
import { restoreBackup } from '../../../src/host/backups/restore.js';
import { packagePath } from '../../../src/runtime/package.js';
import { Keys } from '../../../src/store/keys.js';
import { openEvent } from '../../casino/tournaments/event.js';
import { openRoom } from '../../support/room.js';
import { scratchFolder } from '../../support/scratch.js';
import { asHost, contents, croupier, emptyRedis, stored } from '../../support/stored.js';

async function backUp({ redis }) {
  const file = new BackupFile(join(scratchFolder(), 'casino.backup'));
  await asHost(redis, (_, store) => saveBackup(store, file.path, { at: Date.now() }));
  return file;
}

const restore = async (redis, file, batches = file.batches()) =>
  asHost(redis, async (casino, store) => restoreBackup(casino, store, await file.check(), batches));

test('every key that is saved comes back, with its expiry', async () => {
  const room = await openRoom();
  const { db, alice, mod } = room;
  const { keys } = stored(room);
  await room.run(alice, 'daily');
  await room.run(mod, 'casino give', { user: alice, amount: '5', reason: 'é 🃏 "\\\n' });
  // Those changes plan a job, and a backup leaves jobs out.
  await room.pass(BALANCES_EVERY);
  await db.zadd(keys.standings(9, 'winnings'), -1.5, 'a', 1e21, 'b', '+inf', 'c');
  await db.hset(
    keys.importRows('large'),
    Object.fromEntries(Array.from({ length: 1500 }, (_, n) => [n, '{"balance":1}'])),
  );
  await db.hset('croupier:servers', '7', 12_345);

  const target = await emptyRedis();
  await restore(target, await backUp(room));
  const lasting = async (db) => Object.entries(await contents(db)).filter(([key]) => !/:(receipt|probe)/.test(key));
  const expected = await lasting(db);
  expect(await lasting(target.db)).toEqual(expected);
  for (const [key] of expected) expect(await target.db.pexpiretime(key), key).toBe(await db.pexpiretime(key));
});

test('what is committed during a backup is not in it', async () => {
  const [source, target] = [await emptyRedis(), await emptyRedis()];
  const keys = new Keys('1');
  const fields = Array.from({ length: 2000 }, (_, n) => String(n));
  await source.db.hset('croupier:servers', '1', 0);
  await source.db.hset(keys.log, ...fields.flatMap((field) => [field, 'before']));
  const file = new BackupFile(join(scratchFolder(), 'casino.backup'));
  await asHost(source, async (_, store) => {
    const writes = fields.map((field, n) => (n % 2 ? ['HDEL', keys.log, field] : ['HSET', keys.log, field, 'after']));
    let committed = null;
    const progress = () => {
      committed ??= store.commit(keys, 'once', [], writes);
    };
    await saveBackup(store, file.path, { at: Date.now(), progress });
    expect(await committed).toBe('applied');
  });
  await restore(target, file);
  expect(await target.db.hvals(keys.log)).toEqual(fields.map(() => 'before'));
});

test('data of format 1 is backed up and restored, with its stakes refunded', async () => {
  const { keys, server, members } = JSON.parse(readFileSync(packagePath('test/samples/format-1.json'), 'utf8'));
  const [source, target] = [await emptyRedis(), await emptyRedis()];
  for (const [key, { type, value }] of Object.entries(keys)) {
    if (type === 'zset') await source.db.zadd(key, ...value.toReversed());
    else await source.db[type === 'hash' ? 'hset' : 'set'](key, value);
  }
  expect(await restore(target, await backUp({ redis: source }))).toMatchObject({ tables: 2, tournaments: 0 });
  await asHost(target, async (casino, store) => {
    expect((await casino.wallets.look(server, members.alice)).wallet).toMatchObject({ balance: 10_000, atStake: 0 });
    expect((await auditServer(store, server)).problems).toEqual([]);
  });
});

test('a tournament in play leaves no seed in the file, and is cancelled with its buy-ins refunded', async () => {
  const event = await openEvent({ entrants: 2, 'buy-in': '200', prize: '100' });
  event.stack('TS TD TH 9C');
  await event.step('500', '50');
  const { seed } = JSON.parse(await event.db.hget(stored(event).keys.main, `tournament:${event.channel.id}`));
  const file = await backUp(event);
  expect(gunzipSync(readFileSync(file.path)).toString()).not.toMatch(new RegExp(`${seed}|9C`));
  expect(await event.balances()).toEqual([800, 800]);
  await event.stop();
  expect(await restore(event.redis, file)).toMatchObject({ tables: 0, tournaments: 1 });
  await event.restart();
  expect([await event.balances(), await event.storedFields()]).toEqual([[1000, 1000], []]);
  expect([event.table().text, event.table().buttons]).toEqual([expect.stringContaining('was cancelled'), []]);
});

test('a half-applied import passes the audit, and is finished after a restore', async () => {
  const room = await openRoom();
  const { alice, bob } = room;
  const { keys } = stored(room);
  await room.stop();
  await asHost(room.redis, ({ repository: { transactions } }) =>
    transactions.run({ server: keys.server, queue: 'test', reads: moderationCells }, async (ledger) => {
      const staged = [{ import: 'one', until: ledger.now + 60_000 }];
      ledger.transaction.set(keys.resets(), { undoable: [], discarded: [], staged });
      for (const { id } of [alice, bob]) ledger.transaction.set(keys.importRow('one', id), { balance: 70 });
      startImport(ledger, 'host', 'one', 2);
      await ledger.load([alice.id]);
      ledger.walletOf(alice.id);
    }),
  );
  expect([await room.audit(), await room.db.hlen(keys.wallets(0))]).toEqual([[], 1]);
  await restore(room.redis, await backUp(room));
  await room.restart();
  expect([await room.db.hlen(keys.wallets(0)), await room.balance(alice), await room.balance(bob)]).toEqual([2, 7, 7]);
});

test('a restore that is cut short lets nobody play until it is run again', async () => {
  const room = await openRoom({ expectErrors: true });
  const { alice, redis, discord } = room;
  await room.run(room.mod, 'casino give', { user: alice, amount: '5' });
  const file = await backUp(room);
  async function* cutShort() {
    yield [];
    throw new Error('killed');
  }
  await expect(restore(redis, file, cutShort())).rejects.toThrow('killed');

  expect(await room.run(alice, 'daily')).toContain('nothing was changed');
  const env = { ...discord.env, REDIS_URL: redis.url };
  const { status, stderr } = await croupier('start', env).ended;
  expect([status, stderr]).toEqual([1, expect.stringContaining('run croupier restore again')]);
  await croupier(['restore', file.path], env).succeeds();
  expect(await room.balance(alice)).toBe(1005);
});

test('damage that was backed up does not stop the restore', async () => {
  const room = await openRoom();
  const { keys } = stored(room);
  room.booksBalance = false;
  await room.deal('TS 9D TH 8C');
  await room.db.hset(keys.main, keys.house(0).field, 'x');
  const target = await emptyRedis();
  const { status, stdout } = await croupier(['restore', (await backUp(room)).path], { REDIS_URL: target.url }).ended;
  expect([status, stdout]).toEqual([1, expect.stringMatching(/Restored.*house:0 is unreadable.*croupier repair/s)]);
  await croupier('repair', { REDIS_URL: target.url }).succeeds();
  const { wallet } = await asHost(target, (casino) => casino.wallets.look(keys.server, room.alice.id));
  expect([wallet.balance, wallet.atStake]).toEqual([10_000, 0]);
});
