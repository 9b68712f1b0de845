// What a press costs, how fast it is answered, and what 10,000 tables take. See docs/performance.md.
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { act, drive } from './load/crowd.mjs';
import { openRig } from './load/rig.mjs';

const { values: given } = parseArgs({
  options: {
    short: { type: 'boolean' },
    ...Object.fromEntries(['only', 'rate', 'seconds', 'minutes', 'profile'].map((name) => [name, { type: 'string' }])),
  },
});
const options = {
  ...(given.short
    ? { only: 'cost,picture,restart', seconds: 8 }
    : { only: 'cost,picture,restart,load,scale', seconds: 30 }),
  ...{ rate: 500, minutes: 10, ...given },
};
for (const name of ['rate', 'seconds', 'minutes']) {
  if (!(Number(options[name]) > 0)) throw new Error(`--${name} is a number above 0, not ${options[name]}`);
}
const RATE = Number(options.rate);
const SECONDS = Number(options.seconds);
const PRESSES = SECONDS * RATE;
const RATE_AFTER_RESTART = 300;

function report(name, target, measured, met) {
  console.log(`${met ? 'met   ' : 'MISSED'} ${name}: ${measured} (target: ${target})`);
  if (!met) process.exitCode = 1;
}

const percent = (share) => `${(share * 100).toFixed(1)}%`;
const answerTimes = ({ rate, p50, p99, slowest, late, refused }) =>
  `${rate.toFixed(0)} presses/s, median ${p50} ms, 99% ${p99} ms, slowest ${slowest} ms, ${late} late, ${refused} refused`;

/**
 * Opens the tables and plays until the compiler has settled, then measures. The daily backup begins a minute after a
 * start: it belongs in a measure of load, but `backedUp` keeps it out of the cost of a press.
 */
async function withTables(kind, count, measure, { rate = RATE, mostWaiting = 50, warmUp, backedUp } = {}) {
  const rig = await openRig(kind, count, kind === 'floor' ? {} : { ...options, backedUp });
  try {
    rig.emptyBytes = (await rig.redisUsage()).bytes;
    await drive(rig, warmUp ?? Math.max(count * 3, rate * Math.min(20, SECONDS + 4)), rate, mostWaiting);
    const result = await measure(rig);
    report(
      `Discord's rules broken (${kind}, ${count} tables)`,
      0,
      rig.discord.violations.length,
      !rig.discord.violations.length,
    );
    return result;
  } finally {
    await rig.close();
  }
}

const steady = (kind, count) => withTables(kind, count, (rig) => drive(rig, PRESSES, RATE));

/** A busy process wakes less often for each press, which lowers the floor most of all. */
function pacedAndFlatOut(kind) {
  const measure = async (rig) => ({
    paced: await drive(rig, PRESSES, RATE),
    flatOut: await drive(rig, PRESSES, Infinity, 100),
  });
  return withTables(kind, 1000, measure, { backedUp: true });
}

async function restart(rig) {
  const { discord, tables } = rig;
  await rig.kill('SIGKILL');
  await discord.until(() => !discord.gateway.connected);
  const edits = [];
  discord.onRequest(({ template }) => template.startsWith('/channels') && edits.push(performance.now()));
  const start = performance.now();
  rig.start();
  await discord.ready(60_000);
  await act(tables[rig.next++ % tables.length]).answered;
  const seconds = (performance.now() - start) / 1000;
  const after = await drive(rig, SECONDS * RATE_AFTER_RESTART, RATE_AFTER_RESTART);
  // Now the players leave, and the tables that nobody pressed are still being checked.
  await sleep(given.short ? 0 : 30_000);
  const peak = Math.max(
    ...edits.map((at, index) => edits.slice(index, index + 200).filter((t) => t < at + 1000).length),
  );
  const limited = discord.statuses[429] ?? 0;
  report(
    'restart, first answer',
    'within 5 s, and then none late or refused',
    `${seconds.toFixed(1)} s; then ${answerTimes(after)}`,
    seconds < 5 && !after.late && !after.refused,
  );
  report('restart, edits', 'no 429', `at most ${peak} in a second, ${limited} rate-limited`, limited === 0);
}

async function scale(rig, small) {
  const perTable = ((await rig.redisUsage()).bytes - rig.emptyBytes) / rig.tables.length;
  report(
    'Redis for each table, with its wallet, first round and receipts',
    'under 4,000 bytes',
    perTable.toFixed(0),
    perTable < 4000,
  );

  const minutes = [];
  while (minutes.length < Number(options.minutes)) minutes.push(await drive(rig, 60 * RATE, RATE));
  const cpuMs = minutes.reduce((sum, minute) => sum + minute.cpuMs, 0) / minutes.length;
  const growth = cpuMs / small.cpuMs - 1;
  report(
    'CPU per press, 10,000 against 1,000 tables',
    'within 20%',
    `${cpuMs.toFixed(3)} ms, ${percent(growth)}`,
    Math.abs(growth) <= 0.2,
  );
  const megabytes = minutes.map((minute) => Math.round(minute.megabytes));
  const half = Math.ceil(megabytes.length / 2);
  const level = Math.max(...megabytes) <= Math.max(...megabytes.slice(0, half)) * 1.05;
  report('memory by minute, MB', 'under 300 and level', megabytes.join(' '), Math.max(...megabytes) < 300 && level);
  const byMinute = (figure) => minutes.map((minute) => minute[figure]).join(' ');
  console.log(`       By minute, 99% in ms: ${byMinute('p99')}; refused: ${byMinute('refused')}`);
  const records = await rig.db.keys('*:round:*');
  const size = await Promise.all(records.slice(0, 200).map((key) => rig.db.memory('USAGE', key)));
  const total = ((await rig.redisUsage()).bytes / 1e6).toFixed(0);
  console.log(
    `       Redis then: ${total} MB, with ${records.length} round records of ${(size.reduce((a, b) => a + b) / size.length).toFixed(0)} bytes`,
  );
}

const wanted = (part) => options.only.split(',').includes(part);
console.log(`${cpus().length} × ${cpus()[0].model}, Node.js ${process.versions.node}`);
const floor = (wanted('cost') || wanted('picture')) && (await pacedAndFlatOut('floor'));
const text = (wanted('cost') || wanted('scale')) && (await pacedAndFlatOut('text'));
const timesFloor = ({ cpuMs }, least) =>
  `${cpuMs.toFixed(3)} ms, ${(cpuMs / least.cpuMs).toFixed(2)} × the floor of ${least.cpuMs.toFixed(3)} ms`;

if (wanted('cost')) {
  for (const [pace, most] of [
    ['paced', 3],
    ['flatOut', 2.5],
  ]) {
    const { rate, redisCpuMs, cpuMs } = text[pace];
    const measured = `${timesFloor(text[pace], floor[pace])}; Redis ${redisCpuMs.toFixed(3)} ms`;
    report(
      `CPU per press, text, ${rate.toFixed(0)} a second`,
      `${most} ×`,
      measured,
      cpuMs <= most * floor[pace].cpuMs,
    );
  }
  report('API calls per press', 1, text.paced.calls.toFixed(3), text.paced.calls < 1.0005);
}
if (wanted('picture')) {
  // Half of the drawing queue's capacity keeps its thread busy, and none is turned away.
  const flatOut = (rig) => drive(rig, SECONDS * 200, Infinity, 8);
  const drawn = await withTables('picture', 300, flatOut, {
    rate: Infinity,
    mostWaiting: 8,
    warmUp: 5000,
    backedUp: true,
  });
  report(
    'CPU per press, picture, flat out',
    '25 ×',
    `${timesFloor(drawn, floor.flatOut)}; ${percent(drawn.pictures)} drawn, ${drawn.megabytes.toFixed(0)} MB`,
    drawn.cpuMs <= 25 * floor.flatOut.cpuMs && drawn.pictures > 0.99,
  );
}
if (wanted('restart')) await withTables('text', given.short ? 2000 : 10_000, restart);
if (wanted('load')) {
  const plain = await steady('text', 5000);
  report('5,000 text tables', '99% within 100 ms, none late', answerTimes(plain), plain.p99 <= 100 && !plain.late);
  const drawn = await steady('picture', 5000);
  report(
    '5,000 tables with pictures',
    'none late',
    `${answerTimes(drawn)}, ${percent(drawn.pictures)} drawn, ${drawn.megabytes.toFixed(0)} MB`,
    !drawn.late,
  );
}
if (wanted('scale')) await withTables('text', 10_000, (rig) => scale(rig, text.paced));
