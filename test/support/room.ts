import { Redis } from 'ioredis';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot.js';
import { parseConfig } from '../../src/host/config.js';
import { createLog } from '../../src/runtime/log.js';
import { LocalDiscord } from '../../src/sandbox/local-discord.js';
import { catalogueFolder, ENGLISH_SOURCE } from '../language/made-up.js';
import { auditAll } from './books.js';
import { ManualClock, passingTime } from './manual-clock.js';
import { checkOpenApi } from './openapi.js';
import { startRedis } from './redis.js';
import { borrowRedis } from './shared-redis.js';
import { stackingShuffler } from './shuffler.js';
import { borrowThreads } from './threads.js';

/** Presses a button, or else picks the choice of that name from the message's menu. */
export function choose(member, message, label) {
  const inMenu = message.menus.some(({ options }) => options.some((option) => option.label === label));
  return inMenu && !message.enabled.includes(label) ? member.select(message, label) : member.press(message, label);
}

export const chipsIn = (text) => Number(/^\W*([\d,.]+)/.exec(text)[1].replaceAll(',', ''));

/**
 * The real bot, a real Redis and the local Discord, on a clock that stands still. When the test ends, the bot must
 * have broken none of Discord's rules, logged no error unless `expectErrors`, and left books that balance.
 */
export async function openRoom({
  env = {},
  pictures = false,
  // With options, the room has a Redis of its own, which the test may kill.
  redis: redisOptions = undefined,
  expectErrors = false,
  // Describing the commands in every language would be a fifth of a test's time.
  locales = catalogueFolder({ en: ENGLISH_SOURCE }),
  reveal = false,
  // For a test of the threads' queues or deadlines. Shared threads know earlier answers, and have no deadlines.
  ownThreads = false,
  startsAt = Date.now(),
} = {}) {
  const clock = new ManualClock(startsAt);
  const redis = await (redisOptions ? startRedis(redisOptions) : borrowRedis());
  const discord = await LocalDiscord.start({ clock, rateLimits: 'none' });
  checkOpenApi(discord);
  const guild = discord.addGuild();
  const channel = guild.addChannel();
  const names = ['alice', 'bob', 'carol'];
  const [alice, bob, carol] = names.map((name) => guild.addMember(name));
  const mod = guild.addMember({ username: 'mod', permissions: ['ManageGuild'] });
  const shuffler = stackingShuffler();
  const errors = [];
  const warnings = [];
  const db = new Redis(redis.url, { retryStrategy: () => 20 }).on('error', () => {});
  let bot = null;

  const room = {
    ...{ clock, shuffler, redis, db, discord, guild, channel, alice, bob, carol, mod, errors, warnings },
    /** Set to false by a test that damages the books on purpose. */
    booksBalance: true,

    async start() {
      const config = parseConfig({ FLOOD_LIMIT: '0', ...discord.env, REDIS_URL: redis.url, ...env });
      const write = (line) => (line.includes('"level":40') ? warnings : errors).push(line);
      const log = createLog({ ...config, logLevel: 'warn' }, { write });
      const threads = ownThreads ? undefined : borrowThreads();
      bot = await startBot(config, { log, clock: clock.host, shuffler, threads, locales, reveal });
      await discord.ready();
      await room.settle();
    },
    async stop() {
      await bot?.stop();
      bot = null;
    },
    /** Stops the bot, lets that much time go by without it, and starts it again. */
    async restart(awayMs = 1) {
      await room.stop();
      clock.jump(awayMs);
      await room.start();
      await room.pass(0);
    },

    /** Waits until the bot has heard everything sent so far, and has finished with it. */
    async settle() {
      if (!bot) return;
      if (discord.gateway.connected) await mod.run(mod.dm, 'balance', {}, { overridden: true }).answered;
      await bot.idle();
    },
    ...passingTime(clock, () => room.settle()),

    /** The cards of the next rounds, in dealing order: `stack('TS 9D 8H 7C')`. */
    stack: (...rounds) => shuffler.stacks.push(...rounds.map((cards) => cards.split(' '))),
    /** The channel's newest public message. */
    table: (where = channel) => where.posts.at(-1),

    /** Waits for an interaction to be done with, and gives the text of its private answer, if it had one. */
    async done(interaction) {
      await interaction.answered;
      await bot.idle();
      const answers = [interaction.original, ...interaction.followUps].filter((message) => message?.ephemeral);
      return answers.map(({ text }) => text).join('\n') || undefined;
    },
    run: (member, command, options = {}, where = channel) =>
      room.done(member.run(where, command, options, { overridden: true })),
    press: (member, label, message = room.table()) => room.done(choose(member, message, label)),
    bet: async (member, values, message = room.table()) =>
      room.done(await choose(member, message, 'Bet…').submit(values)),
    /** Runs a command and gives its live private reply. */
    ask: (member, command, options = {}, where = channel) =>
      member.run(where, command, options, { overridden: true }).reply(),
    balance: async (member, where = channel) => chipsIn(await room.run(member, 'balance', {}, where)),

    /** Opens a table with these bets, `[member, stake, …more stakes]`, and deals the cards. */
    async deal(cards, bets = [[alice, 100]], options = {}, where = channel) {
      if (cards) room.stack(cards);
      await room.run(bets[0][0], 'blackjack', options, where);
      // The form marks a returning player ready, so the cards would come before a newcomer had sat down.
      if (bets.length > 1 && room.table(where).enabled.includes('Same bet')) {
        for (const [member] of bets) await room.press(member, 'Join', room.table(where));
      }
      for (const [member, ...stakes] of bets) {
        await room.bet(member, [...stakes.map(String), '', ''].slice(0, 3), room.table(where));
      }
      for (const [member] of bets) {
        if (room.table(where).enabled.includes('Deal')) await room.press(member, 'Deal', room.table(where));
      }
      return room.table(where);
    },

    audit: () => auditAll(redis),
  };

  onTestFinished(async () => {
    try {
      await room.stop();
      expect(discord.violations).toEqual([]);
      if (!expectErrors) expect(errors).toEqual([]);
      if (room.booksBalance) expect(await room.audit()).toEqual([]);
    } finally {
      db.disconnect();
      await Promise.all([discord.stop(), redis.stop()]);
    }
  });

  // Without the permission nothing is drawn, which keeps most tests quick.
  if (!pictures) channel.denyBot('AttachFiles');
  await room.start();
  return room;
}
