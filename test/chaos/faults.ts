import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';

/** For each route, what it may be answered with. */
const ANSWERS = {
  callback: [429, 500, 503, 'reset', 10062, 10008],
  followUp: [429, 502],
  getReply: [429, 500],
  editReply: [429, 500, 504, 'reset', 50013, 10008],
  deleteReply: [429, 500, 50013],
  sendMessage: [429, 500, 'reset', 50013],
  editMessage: [429, 502, 50013],
  deleteMessage: [429, 500, 50013],
};

export const REQUEST_FAULTS = [429, 10008, 10062, 50013, '5xx or reset, after taking effect'].map(
  (fault) => `Discord: ${fault}`,
);

/** Fails a share of the bot's requests, and holds others back so that they land out of order. */
export function disturbRequests({ discord, witness }, dice) {
  const nonces = new Set();
  return discord.intercept(({ name, params, body }, apply) => {
    if (!ANSWERS[name] || !dice.chance(name === 'callback' ? 0.015 : 0.08)) return undefined;
    if (dice.chance(0.15)) {
      witness.count('Discord: request held back');
      return sleep(dice.between(50, 800));
    }
    const fault = dice.pick(ANSWERS[name]);
    // A permission that goes between a post and its immediate retry would be too much of a coincidence.
    if (fault === 50013 && nonces.has(body?.nonce)) return undefined;
    if (fault === 10008) {
      // Discord says this only of a message that is gone, so someone deletes it just in time.
      const posts = [...witness.postsIn(witness.open.get(params.token)?.channel)];
      const edits = name === 'editReply' || body.type === 7;
      if (!edits || !witness.open.get(params.token)?.id || posts.length !== 1) return undefined;
      posts[0][0].delete();
    }
    const broken = fault === 'reset' || (fault >= 500 && fault < 600);
    const applied = broken && dice.chance(0.5);
    if (applied) apply();
    if (applied && body?.nonce) nonces.add(body.nonce);
    witness.count(`Discord: ${broken ? `5xx or reset, ${applied ? 'after' : 'before'} taking effect` : fault}`);
    return fault === 10008 ? undefined : fault;
  });
}

/** Longer than a turn in the run, so that a clock falls due while players can't play. */
const BLACKOUT_MS = 7000;

/** Everything that goes wrong round the bot, by name. Each answers false if it found nothing to act on. */
export function outages({ discord, witness }, { redis, proxy, fleet }, dice) {
  const command = async (...words) => {
    const db = new Redis(redis.url);
    await db.call(...words).finally(() => db.disconnect());
  };
  const awhile = () => sleep(dice.between(100, 1500));
  const spell = (kind, fault) => async () => {
    const happening = fault();
    await witness.during(kind, happening);
    return happening;
  };
  // A bot that started meanwhile would be spared, and could rightly let a clock run out.
  const blackout = (kinds, begin, end) => () =>
    fleet.undisturbed(async () => {
      if (!(await discord.until(() => discord.gateway.connected, 4000).catch(() => false))) return false;
      const fault = begin();
      const over = sleep(BLACKOUT_MS).then(() => end(fault));
      await Promise.all(['gateway', ...kinds].map((kind) => witness.during(kind, over)));
      return true;
    });
  return {
    'bot: frozen': blackout(
      ['deaf', 'frozen'],
      () => fleet.signal('SIGSTOP'),
      () => fleet.signal('SIGCONT'),
    ),
    'Discord: gateway silent': blackout(
      ['deaf'],
      () => discord.gateway.silence(),
      () => discord.gateway.cut(),
    ),
    'Discord: REST outage': blackout(
      ['mute'],
      () => discord.intercept(() => 503),
      (mend) => mend(),
    ),
    'Redis: killed and restarted': spell('redis', () => redis.kill().then(awhile).then(redis.restart)),
    'Redis: script cache flushed': () => command('SCRIPT', 'FLUSH'),
    'Redis: out of memory': spell('redis', async () => {
      await command('CONFIG', 'SET', 'maxmemory', '1');
      await awhile();
      await command('CONFIG', 'SET', 'maxmemory', '0');
    }),
    'Redis: reply dropped after a commit': spell('redis', () => proxy.dropReply({ withinMs: 3000 })),
    'Redis: reply dropped after a commit, then unreachable': spell('redis', async () => {
      const dropped = await proxy.dropReply({ thenClose: true, withinMs: 3000 });
      if (dropped) await sleep(1800);
      proxy.open();
      return dropped;
    }),
    'Discord: gateway dropped and resumed': spell('gateway', async () => {
      const { resumes, connected } = discord.gateway;
      if (connected) discord.gateway.drop();
      return connected && discord.until(() => discord.gateway.resumes > resumes, 4000).catch(() => false);
    }),
    'Discord: gateway session lost': spell('gateway', async () => {
      const { connected } = discord.gateway;
      if (connected) discord.gateway.drop({ resumable: false });
      return connected;
    }),
    'Discord: tokens expired': async () => {
      // A real token outlasts the seconds in which the bot asks what a lost answer to a command had posted.
      const posting = ['blackjack', 'invitation'];
      const deeds = [...witness.open.values()].filter(({ what, type }) => type && !posting.includes(what));
      for (const { interaction } of deeds) interaction.expireToken();
      return deeds.length > 0;
    },
  };
}

/** Replaces the bot with a new process, with a gap between them or with both running for a while. */
export async function replaceBot({ discord, witness }, fleet, dice, { signal, overlap }) {
  const [old] = fleet.running;
  const next = fleet.start();
  const handOver = async () => {
    if (overlap) {
      await next;
      await sleep(dice.between(300, 1500));
      if (discord.gateway.sessions.length > 1) witness.count('bot: run twice on one shard');
    } else {
      await Promise.race([next, sleep(dice.between(0, 2500))]);
    }
    await fleet.end(old, signal);
  };
  await Promise.all([witness.during('two bots', handOver()), next]);
}
