import { Redis } from 'ioredis';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../../src/bot.js';
import { parseConfig } from '../../../src/host/config.js';
import { createLog } from '../../../src/runtime/log.js';
import { LocalDiscord } from '../../../src/sandbox/local-discord.js';
import { catalogueFolder, ENGLISH_SOURCE } from '../../language/made-up.js';
import { ManualClock } from '../../support/manual-clock.js';
import { checkOpenApi } from '../../support/openapi.js';
import { startRedis } from '../../support/redis.js';
import { borrowThreads } from '../../support/threads.js';

export async function openRedis(options = {}) {
  const redis = await startRedis({ durable: true, ...options });
  const db = new Redis(redis.url, { retryStrategy: () => 20 }).on('error', () => {});
  onTestFinished(async () => {
    db.disconnect();
    await redis.stop();
  });
  return { ...redis, db };
}

/** A local Discord on a clock that stands still, and a way to start bots against it and read their log. */
export async function openHost(settings, discordOptions = {}) {
  const clock = new ManualClock();
  const discord = await LocalDiscord.start({ clock, rateLimits: 'none', ...discordOptions });
  onTestFinished(() => discord.stop());
  checkOpenApi(discord);
  const guild = discord.addGuild();
  const channel = guild.addChannel();
  channel.denyBot('AttachFiles');
  const mod = guild.addMember({ username: 'mod', permissions: ['ManageGuild'] });
  const lines = [];
  const logged = () => lines.join('\n');

  // Describing the commands in every language would be most of a start's time.
  function start(env = {}, locales = catalogueFolder({ en: ENGLISH_SOURCE })) {
    const config = parseConfig({ ...discord.env, ...settings, ...env });
    const write = (line) => {
      const { level, msg } = JSON.parse(line);
      lines.push(`${level} ${msg}`);
    };
    const abandon = new AbortController();
    const log = createLog(config, { write });
    const starting = startBot(config, { log, clock, locales, threads: borrowThreads(), signal: abandon.signal });
    const ended = starting.catch(() => undefined);
    onTestFinished(async () => {
      abandon.abort();
      await (await ended)?.stop();
    });
    return Object.assign(starting, { abandon });
  }

  const say = async (command, options = {}) => (await mod.run(channel, command, options).reply()).text;
  return {
    ...{ clock, discord, guild, channel, mod, start, logged, say },
    logs: (pattern) => expect.poll(logged, { timeout: 20_000 }).toMatch(pattern),
    give: (amount) => say('casino give', { user: mod, amount: String(amount) }),
  };
}
