// A bot as a process of its own, an fsync-always Redis, and the local Discord with a player at each table.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Redis } from 'ioredis';
import { backupsFolder } from '../../dist/src/host/backups/daily.js';
import { startLocalRedis } from '../../dist/src/host/redis/server.js';
import { packagePath } from '../../dist/src/runtime/package.js';
import { LocalDiscord } from '../../dist/src/sandbox/local-discord.js';
import { openLink } from './link.mjs';

const TABLES_A_SERVER = 50;
const QUIET_LOG = { info() {}, warn: console.error, error: console.error };

/** `kind` is 'floor', 'text' or 'picture'. `root` is the built checkout whose bot runs. With `distances`, the bot
 * reaches Discord and Redis through links that `openLink` makes from them. With `backedUp` it finds today's
 * backup made, which it would otherwise make a minute after its start, in the middle of a measurement. */
export async function openRig(kind, tableCount, { profile, root = packagePath('.'), distances, env, backedUp } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'croupier-bench-'));
  if (backedUp) {
    mkdirSync(backupsFolder(folder));
    writeFileSync(join(backupsFolder(folder), `daily-${new Date().toISOString().slice(0, 10)}.backup`), '');
  }
  const redis = await startLocalRedis(folder, QUIET_LOG);
  const db = new Redis({ path: redis.socket });
  const discord = await LocalDiscord.start({ rateLimits: 'all', keepFiles: false });
  const guilds = Array.from({ length: Math.ceil(tableCount / TABLES_A_SERVER) }, () => discord.addGuild());
  const tables = Array.from({ length: tableCount }, (_, index) => {
    const guild = guilds[index % guilds.length];
    return { channel: guild.addChannel(), player: guild.addMember(`Player ${index}`) };
  });
  const links = distances && {
    discord: await openLink({ host: '127.0.0.1', port: Number(new URL(discord.apiUrl).port) }, distances.discord),
    redis: await openLink({ path: redis.socket }, distances.redis),
  };
  const farEnv = links && {
    DISCORD_API_URL: `http://127.0.0.1:${links.discord.port}/api`,
    REDIS_URL: `redis://127.0.0.1:${links.redis.port}`,
  };
  let bot;

  const rig = {
    discord,
    db,
    tables,
    start() {
      const script = kind === 'floor' ? packagePath('bench/load/floor.mjs') : resolve(root, 'dist/src/main.js');
      const profiling = profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [];
      // With the same DATA_DIR, the bot joins this Redis as its own.
      bot = fork(script, ['start'], {
        cwd: folder,
        env: {
          PATH: process.env.PATH,
          HOME: process.env.HOME,
          ...discord.env,
          DATA_DIR: folder,
          LOG_LEVEL: 'warn',
          ...env,
          ...farEnv,
        },
        execArgv: ['--import', new URL('./probe.mjs', import.meta.url).href, ...profiling],
      });
    },
    async kill(signal) {
      bot.kill(signal);
      await once(bot, 'exit');
    },
    async usage() {
      bot.send('usage');
      return (await once(bot, 'message'))[0];
    },
    async redisUsage() {
      const info = await db.info();
      const fact = (name) => Number(info.match(new RegExp(`^${name}:(.*)`, 'm'))[1]);
      return { bytes: fact('used_memory'), cpuMs: (fact('used_cpu_sys') + fact('used_cpu_user')) * 1000 };
    },
    async close() {
      await rig.kill('SIGTERM');
      db.disconnect();
      for (const link of Object.values(links ?? {})) link.close();
      await Promise.all([discord.stop(), redis.stop()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };

  rig.start();
  await discord.ready(60_000);
  for (const guild of kind === 'floor' ? [] : guilds) {
    const moderator = guild.addMember({ username: 'Moderator', permissions: ['ManageGuild'] });
    const settings = { display: kind, 'starting-chips': '100000' };
    // The reveal's edits are no part of a press. Older checkouts have no such setting.
    if (JSON.stringify(discord.commands()).includes('"reveal"')) settings.reveal = false;
    await moderator.run(guild.channels.values().next().value, 'casino settings', settings).reply();
  }
  return rig;
}
