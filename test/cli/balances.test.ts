import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { command } from '../support/command.js';
import { csvOf } from '../support/economy.js';
import { openRoom } from '../support/room.js';
import { scratchFolder } from '../support/scratch.js';
import { spawnCroupier } from '../support/stored.js';

test('croupier import previews, refuses a bad file and imports with --yes; croupier export writes it out', async () => {
  const { redis, guild, alice, bob, balance } = await openRoom();
  const cwd = scratchFolder();
  const env = { REDIS_URL: redis.url };
  const croupier = (...args) => command([...args, '--server', guild.id], { cwd, env });
  writeFileSync(
    join(cwd, 'good.csv'),
    csvOf([
      [alice, 500],
      [bob, -1],
    ]).data,
  );
  writeFileSync(
    join(cwd, 'bad.csv'),
    csvOf([
      [alice, 500],
      [bob, 'lots'],
    ]).data,
  );

  const [unknown, preview, bad, missing] = await Promise.all([
    croupier('import', 'good.csv', '--column', '1+2').ended,
    croupier('import', 'good.csv').succeeds(),
    croupier('import', 'bad.csv', '--yes').ended,
    croupier('import', 'none.csv').ended,
  ]);
  expect(unknown).toMatchObject({ status: 1, stderr: expect.stringContaining('called “1”. It has: balance.') });
  expect(preview).toMatch(/column: balance[\s\S]*raised to 0: 1[\s\S]*Nothing was changed/);
  expect(bad).toMatchObject({ status: 1, stderr: expect.stringMatching(/^croupier: .*line 3/i) });
  expect(missing).toMatchObject({ status: 1, stderr: expect.stringContaining("can't read none.csv") });
  expect(await balance(alice)).toBe(1000);

  await croupier('import', 'good.csv', '--divide-by', '100', '--yes').succeeds();
  expect([await balance(alice), await balance(bob)]).toEqual([5, 0]);
  const exported = await spawnCroupier(['export', '--server', guild.id], env).succeeds();
  expect(exported.trim().split('\r\n').slice(1).sort()).toEqual([
    expect.stringContaining(`"<@${alice.id}>","",5,0`),
    expect.stringContaining(`"<@${bob.id}>","",0,0`),
  ]);
});
