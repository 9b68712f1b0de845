import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startBot } from '../../../src/bot.js';
import { parseConfig } from '../../../src/host/config.js';
import { MINUTE } from '../../../src/runtime/clock.js';
import { createLog } from '../../../src/runtime/log.js';
import { catalogueFolder, ENGLISH_SOURCE } from '../../language/made-up.js';
import { openRoom } from '../../support/room.js';
import { borrowThreads } from '../../support/threads.js';

const EDITS = ['editReply', 'editMessage', 'deleteReply', 'deleteMessage'];
const failEdits = (discord, fault) => discord.intercept(({ name }) => (EDITS.includes(name) ? fault : undefined));

test('a table that closes during a long outage of Discord is painted once that is over', async () => {
  const { deal, run, pass, discord, mod } = await openRoom({ expectErrors: true });
  const table = await deal('TS 9D TH 8C');
  const mend = failEdits(discord, 503);
  await run(mod, 'casino close');
  await pass(10 * MINUTE);
  mend();
  await pass(MINUTE);
  expect([table.text, table.enabled]).toEqual([expect.stringMatching(/Win \+100.*closed/s), ['Open again']]);
});

test('a message that was replaced during one is still removed', async () => {
  const { run, pass, discord, channel, alice } = await openRoom({ expectErrors: true });
  await run(alice, 'blackjack');
  await run(alice, 'blackjack');
  const mend = discord.intercept(({ name }) => (name.startsWith('delete') ? 503 : undefined));
  await run(alice, 'blackjack');
  await pass(2 * MINUTE);
  mend();
  await pass(MINUTE);
  expect(channel.posts).toHaveLength(1);
});

test('a post whose answer was lost is found again, even if the table has moved since', async () => {
  const { run, settle, pass, discord, channel, table, alice } = await openRoom({ expectErrors: true });
  await run(alice, 'blackjack');
  const mend = discord.intercept(({ name }, apply) => {
    if (name !== 'sendMessage') return undefined;
    apply();
    return 503;
  });
  table().delete();
  await settle();
  await run(alice, 'blackjack');
  mend();
  await pass(MINUTE);
  expect(channel.posts).toHaveLength(1);
});

describe('when another process closes the table', () => {
  /** The first process has painted a hit. A second joins, which alone hears of the moderator's `/casino close`. */
  async function handOver({
    route = 'callback',
    paintIsLate = false,
    answerIsLost = false,
    closingIsLost = false,
  } = {}) {
    const room = await openRoom({ expectErrors: true });
    const { deal, done, discord, clock, redis, channel, alice, mod } = room;
    const table = await deal('2S 9D 2H 8C 3D');
    const held = discord.holdNext(route);
    // When the answer and its three retries fail, the hit is painted by an edit.
    if (route !== 'callback') discord.failNext('callback', 503, { times: 4 });
    const hit = alice.press(table, 'Hit');
    const release = await held;
    if (!paintIsLate) await Promise.all([release(), done(hit)]);

    const [first] = discord.gateway.sessions;
    const config = parseConfig({ ...discord.env, REDIS_URL: redis.url });
    const second = await startBot(config, {
      clock,
      threads: borrowThreads(),
      locales: catalogueFolder({ en: ENGLISH_SOURCE }),
      log: createLog({ ...config, logLevel: 'silent' }),
    });
    onTestFinished(() => second.stop());
    await discord.ready();
    const deaf = vi.spyOn(first, 'covers').mockReturnValue(false);
    const tellSecond = (member, command) => member.run(channel, command).answered.then(second.idle);
    const mend = failEdits(discord, closingIsLost ? 503 : undefined);
    await tellSecond(mod, 'casino close');
    mend();
    const finish = async () => {
      await second.stop();
      deaf.mockRestore();
      const hearAnswers = discord.intercept((_, apply) => {
        if (!answerIsLost) return undefined;
        apply();
        return 503;
      });
      release(answerIsLost ? 503 : undefined);
      await done(hit);
      hearAnswers();
    };
    return { ...room, table, tellSecond, finish };
  }

  test.each([true, false])('a late paint gives way to the last results (a new table follows: %s)', async (reopened) => {
    const { table, tellSecond, finish, alice } = await handOver({ paintIsLate: true });
    if (reopened) await tellSecond(alice, 'blackjack');
    await finish();
    expect([table.text, table.enabled]).toEqual([expect.stringMatching(/Lose −100.*closed/s), ['Open again']]);
  });

  test.each(['callback', 'editReply'])('so does a late %s that lands, though Discord answers 503', async (route) => {
    const { table, finish, pass } = await handOver({ route, paintIsLate: true, answerIsLost: true });
    await finish();
    await pass(MINUTE);
    expect([table.text, table.enabled]).toEqual([expect.stringMatching(/Lose −100.*closed/s), ['Open again']]);
  });

  test('and ends before it has painted that, the first paints it', async () => {
    const { table, finish, pass } = await handOver({ closingIsLost: true });
    await finish();
    await pass(5 * MINUTE);
    expect([table.text, table.enabled]).toEqual([expect.stringMatching(/Lose −100.*closed/s), ['Open again']]);
  });

  test('a paint that came in time leaves the last results alone', async () => {
    const { table, finish, settle, bob } = await handOver();
    await finish();
    // The first process looks at the channel again when it learns that the message is buried.
    for (let count = 0; count < 8; count++) bob.say(table.channel, 'Hello');
    await settle();
    expect(table.text).toMatch(/Lose −100.*closed/s);
  });
});
