// The CPU time of one press: `node bench/press.mjs [--floor] [--picture] [--presses N] [--rate N] [CHECKOUT…]`.
// The checkouts' bots run side by side and take short turns, so that a machine's changing speed touches all alike.
import { parseArgs } from 'node:util';
import { drive } from './load/crowd.mjs';
import { openRig } from './load/rig.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    floor: { type: 'boolean' },
    picture: { type: 'boolean' },
    presses: { type: 'string' },
    rate: { type: 'string' },
  },
});
for (const name of ['presses', 'rate']) {
  if (!(Number(values[name] ?? 1) > 0)) throw new Error(`--${name} is a number above 0, not ${values[name]}`);
}
const { kind, tables, presses, perTurn, mostWaiting } = values.picture
  ? { kind: 'picture', tables: 50, presses: 400, perTurn: 25, mostWaiting: 2 }
  : { kind: 'text', tables: 500, presses: 20_000, perTurn: 200, mostWaiting: 20 };
const TURNS = Math.ceil(Number(values.presses ?? presses) / perTurn);
const RATE = Number(values.rate ?? Infinity);

const bots = [];

async function takeTurns() {
  for (const bot of bots) Object.assign(bot, { turns: [], before: await bot.rig.usage() });
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { rig, turns } of bots) turns.push(await drive(rig, perTurn, RATE, mostWaiting));
  }
  // What a bot does between its turns counts too: timers, and collecting garbage.
  for (const bot of bots) bot.cpuMs = ((await bot.rig.usage()).cpuMs - bot.before.cpuMs) / (TURNS * perTurn);
}

try {
  if (values.floor) bots.push({ root: 'bare discord.js', rig: await openRig('floor', tables) });
  for (const root of positionals.length ? positionals : ['.']) {
    bots.push({ root, rig: await openRig(kind, tables, { root, backedUp: true, env: { FLOOD_LIMIT: '0' } }) });
  }
  // Once until the compiler has settled, and once to measure.
  await takeTurns();
  await takeTurns();
  for (const { root, turns, cpuMs } of bots) {
    const sum = (figure) => turns.reduce((total, turn) => total + turn[figure], 0);
    const megabytes = Math.max(...turns.map((turn) => turn.megabytes));
    console.log(
      `${root}: ${cpuMs.toFixed(3)} ms a press (${(cpuMs / bots[0].cpuMs).toFixed(2)} × the first),`,
      `Redis ${(sum('redisCpuMs') / TURNS).toFixed(3)} ms, ${megabytes.toFixed(0)} MB,`,
      `${Math.round((sum('pictures') / TURNS) * 100)}% drawn, ${sum('refused')} refused`,
    );
  }
} finally {
  for (const { rig } of bots) await rig.close();
}
