import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { strangers } from '../support/economy.js';
import { reads, scratchFolder, startBrowser, startPlayground } from './fixture.js';
import { MAIN } from './launch.mjs';

const [AMBER, JADE, MODERATOR] = [300, 301, 304].map((serial) => `1200000000000000${serial}`);

test('a server imports 5,000 balances, plays, ends a season and exports, with a clean audit', async () => {
  const folder = scratchFolder();
  const { url } = await startPlayground(folder);
  const tab = await (await startBrowser())(url, 'moderator', { viewport: { width: 390, height: 844 } });
  const { page } = tab;
  const rows = [
    `${AMBER};90.000`,
    `${JADE};80.000`,
    `${MODERATOR};70.000`,
    ...strangers(4997).map((id, n) => `${id};${n.toLocaleString('de')}`),
  ];

  await tab.line.fill('/casino imp');
  await tab.line.press('Tab');
  const buffer = Buffer.from(['User ID;Balance', ...rows].join('\r\n'));
  await page.locator('#file').setInputFiles({ name: 'old bot.csv', mimeType: 'text/csv', buffer });
  await expect.poll(() => tab.line.inputValue()).toContain('old bot.csv');
  const question = await tab.answerTo(() => tab.line.press('Enter'));
  await reads(question).toContain('Set the balances of 5,000 members?');
  await tab.press('Confirm', question);
  await reads(question).toContain('imported 5,000 balances');
  await reads(await tab.run('/balance')).toContain('70,000');

  await tab.run('/blackjack bet:100');
  await tab.press('Deal');
  await expect
    .poll(async () => {
      const move = (await tab.enabled()).find((label) => /^(Stand|No )/.test(label));
      if (move) await tab.press(move);
      // Only a round's results offer Review.
      return (await tab.enabled()).includes('Review');
    })
    .toBe(true);

  await tab.press('Confirm', await tab.run('/casino seasons end:true'));
  const podium = tab.messages.filter({ hasText: 'Season 1 is over' });
  await reads(podium).toMatch(/1\.\s.* · (69|70),\d{3}/);
  await reads(podium).not.toMatch(/Amber|Jade/);
  await expect.poll(() => podium.locator('img[alt*="Season 1"]').count()).toBe(1);

  const answer = await tab.run('/casino export');
  const [download] = await Promise.all([page.waitForEvent('download'), answer.getByRole('link').click()]);
  const exported = parse(readFileSync(await download.path()), { columns: true, bom: true });
  expect(exported).toHaveLength(5000);
  expect(exported.find(({ id }) => id.includes(MODERATOR))).toMatchObject({ balance: '1000', rounds: '1' });

  const env = { ...process.env, REDIS_URL: '', DATA_DIR: join(folder, 'playground') };
  const audit = spawnSync(process.execPath, [MAIN, 'audit'], { cwd: folder, env, encoding: 'utf8' });
  expect(audit.stdout + audit.stderr).toContain('The books balance');
}, 180_000);
