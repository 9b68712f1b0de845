import { setTimeout as sleep } from 'node:timers/promises';
import { LocalDiscord } from '../../src/sandbox/local-discord.js';
import { startProxy } from '../support/proxy.js';
import { startRedis } from '../support/redis.js';
import { checkBalances } from './account.js';
import { Crowd } from './crowd.js';
import { Dice } from './dice.js';
import { Economy } from './economy.js';
import { disturbRequests, outages, REQUEST_FAULTS, replaceBot } from './faults.js';
import { Fleet } from './fleet.js';
import { checkLog } from './log.js';
import { Moderator } from './moderator.js';
import { Players } from './players.js';
import { checkRounds } from './rounds.js';
import { Shop } from './shop.js';
import { Tournaments } from './tournament.js';
import { Witness } from './witness.js';

// The account allows each member one claim of daily chips, and so no rescue chips.
const SETTINGS = {
  'rescue-chips': '0',
  'betting-seconds': 5,
  'decision-seconds': 5,
  'idle-seconds': 10,
  'max-bet': '900',
};
/** Who plays at each of a server's tables. */
const CREWS = [[0], [0, 1], [1, 2, 3], [3, 4]];
const HAND_OVERS = [
  ...[true, false, false].map((overlap) => ({ signal: 'SIGKILL', overlap })),
  { signal: 'SIGTERM', overlap: false },
  ...[true, false, false, false].map((overlap) => ({ signal: 'SIGKILL', overlap })),
];
/** Each fault earns the tables a fresh window, so no clock would ever run out without a lull now and then. */
const LULL = { everyKills: 20, ms: 11_000 };
const WIND_DOWN_MS = 120_000;

function addServer(crowd, dice, index) {
  const guild = crowd.discord.addGuild({ name: `server ${index}` });
  const members = [0, 1, 2, 3, 4].map((each) => guild.addMember(`player${each}`));
  const mod = guild.addMember({ username: 'mod', permissions: ['ManageGuild'] });
  const channels = CREWS.map(() => guild.addChannel());
  // Without resets, a balance answers for the whole run.
  const resets = index % 2 === 0;
  const server = { guild, members, mod, channels, resets, daily: !resets, broke: new Set() };
  server.tables = CREWS.map((crew, table) => {
    const players = crew.map((each) => members[each]);
    return new Players(crowd, dice.for(`${index}/${table}`), server, channels[table], players);
  });
  // One table has pictures, which cost more than all else.
  if (index === 1) for (const channel of channels.slice(1)) channel.denyBot('AttachFiles');
  return server;
}

async function playUnderFaults(crowd, actors, rig, dice, { interactions, kills, progress }) {
  const { witness } = crowd;
  const counted = (name) => witness.counts.get(name) ?? 0;
  const faults = outages(crowd, rig, dice.for('outages'));
  let lullUntil = 0;

  async function failRoundTheBot(own) {
    const drop = 'Redis: reply dropped after a commit';
    for (const name of own.deck([...Object.keys(faults), drop, drop])) {
      await sleep(Math.max(lullUntil - Date.now(), own.between(300, counted(name) ? 5000 : 600)));
      if (!crowd.playing) return;
      if ((await faults[name]()) !== false) witness.count(name);
      witness.judge();
    }
  }

  async function failTheBot(own) {
    const eachOnce = [...Object.keys(faults), ...REQUEST_FAULTS, 'bot: SIGTERM', 'bot: run twice on one shard'];
    for (let turn = 0; counted('bot: SIGKILL') < kills || !eachOnce.every(counted); turn++) {
      const due = interactions * Math.min(1, (counted('bot: SIGKILL') + 0.5) / Math.max(1, kills));
      for (let waited = 0; waited < 50 && (waited < 5 || witness.answered < due); waited++) await sleep(100);
      await rig.fleet.undisturbed(() => replaceBot(crowd, rig.fleet, own, HAND_OVERS[turn % HAND_OVERS.length]));
      const toCome = eachOnce.filter((name) => !counted(name)).map((name) => `; to come: ${name}`);
      if ((turn + 1) % 5 === 0) {
        progress?.(`${counted('bot: SIGKILL')} kills, ${witness.answered} interactions${toCome.join('')}`);
      }
      if ((turn + 1) % LULL.everyKills > 0) continue;
      lullUntil = Date.now() + LULL.ms;
      await sleep(LULL.ms);
    }
    while ((witness.answered < interactions || !rig.shop.isSatisfied) && rig.fleet.running.size > 0) await sleep(100);
  }

  const calm = disturbRequests(crowd, dice.for('requests'));
  const stopPlay = () => {
    crowd.playing = false;
    calm();
  };
  await Promise.all([
    ...actors.map((actor, index) => crowd.keep(dice.for(`actor ${index}`), () => actor.turn())),
    failRoundTheBot(dice.for('order')),
    failTheBot(dice.for('bot')).finally(stopPlay),
  ]).finally(stopPlay);
}

/** Everyone has walked away, so the clocks alone must end each table and leave its message true. */
async function checkTheEnd({ witness }, servers, { fleet, redis }) {
  const live = () =>
    servers
      .flatMap(({ channels }) => channels.flatMap((channel) => [...witness.postsIn(channel)]))
      .filter(([message, table]) => !table.closed || message.buttons.some(({ label }) => label !== 'Open again'));
  const giveUpAt = Date.now() + WIND_DOWN_MS;
  let audit = null;
  do {
    await sleep(1000);
    audit = live().length === 0 || Date.now() > giveUpAt ? fleet.audit(redis.url) : null;
  } while (!audit || (!audit.lines.at(-1).includes('tables: 0,') && Date.now() <= giveUpAt));

  if (audit.status !== 0) for (const line of audit.lines) witness.problem('audit', line);
  if (!audit.lines.at(-1).includes('tables: 0,')) witness.problem('table left open', audit.lines.at(-1));
  for (const [message, { seenAt }] of live()) {
    const posts = [...witness.postsIn(message.channel).keys()].map(({ id }) => id);
    witness.problem(
      'message left live',
      `${message.id} of ${posts}, ${witness.describe({ sentAt: seenAt })} ${message}`,
    );
  }
  for (const channel of servers.flatMap(({ channels }) => channels)) {
    for (const [message, { closed, dealer, lastInPlay, seenAt, trail }] of witness.postsIn(channel)) {
      witness.count('checked: final table messages');
      if (!closed || dealer || !lastInPlay) continue;
      const posts = [...witness.postsIn(channel).keys()].map(({ id }) => id);
      const faults = witness.describe({ sentAt: seenAt });
      witness.problem('last results lost', `${message.id} of ${posts}, ${faults} ${JSON.stringify(trail)}`);
    }
  }
}

async function checkServer(crowd, server) {
  const deeds = crowd.witness.deeds.filter(({ channel }) => channel.guild === server.guild);
  const entries = await checkLog(crowd, server, deeds);
  const seats = await checkRounds(crowd, server, deeds);
  await checkBalances(crowd, server, { deeds, entries, seats });
}

/** Gives how often each thing happened, and every breach of the promise. */
export async function faultRun({ seed, servers: serverCount, purchases, without, ...size }) {
  const began = Date.now();
  const dice = new Dice(String(seed));
  const witness = new Witness();
  const redis = await startRedis({ durable: true });
  const proxy = await startProxy(redis.port);
  const discord = await LocalDiscord.start({ onViolation: (violation) => witness.violation(violation) });
  const fleet = new Fleet({ ...discord.env, REDIS_URL: proxy.url, FLOOD_LIMIT: '0' }, witness, without);
  try {
    witness.watch(discord);
    const crowd = new Crowd(discord, witness);
    const servers = Array.from({ length: serverCount }, (_, index) => addServer(crowd, dice, index));
    // Each of these has a server of its own, and checks it.
    const economy = new Economy(crowd, dice.for('economy'));
    const tournaments = new Tournaments(crowd, dice.for('tournaments'));
    const shop = new Shop(crowd, dice.for('shop'), fleet, purchases);
    const moderators = servers.map((server, index) => new Moderator(crowd, dice.for(`moderator ${index}`), server));
    const actors = [...servers.flatMap(({ tables }) => tables), ...moderators, economy, tournaments, shop];
    await fleet.start();
    await discord.ready();
    for (const [index, { mod, channels }] of servers.entries()) {
      await crowd.ask(mod, channels[0], 'casino settings', { ...SETTINGS, display: index === 1 ? 'picture' : 'text' });
    }

    await economy.setUp();
    await shop.setUp();
    await playUnderFaults(crowd, actors, { redis, proxy, fleet, shop }, dice, size);
    witness.count('interactions: sent', witness.deeds.length);
    witness.count('interactions: answered', witness.answered);
    const unchecked = (error) => witness.problem('unchecked', error.stack);
    await Promise.all([checkTheEnd(crowd, servers, { fleet, redis }), tournaments.check().catch(unchecked)]);
    witness.judge(0);
    size.progress?.(`The tables have ended, with ${witness.problems.length} problems so far`);
    for (const server of servers) await checkServer(crowd, server).catch(unchecked);
    await economy.check().catch(unchecked);
    await shop.check().catch(unchecked);
  } finally {
    fleet.stop();
    await Promise.all([discord.stop(), proxy.stop(), redis.stop()]);
  }
  const counts = Object.fromEntries([...witness.counts].sort());
  return { counts, problems: witness.problems, seconds: Math.round((Date.now() - began) / 1000) };
}
