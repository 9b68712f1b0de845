// What a press costs, how fast it is answered, and what 10,000 tables take. See docs/performance.md.
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { act, drive } from './load/crowd.mjs';
import { openRig } from './load/rig.mjs';

const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: 'cost,picture,load,scale' },
    rate: { type: 'string', default: '500' },
    seconds: { type: 'string', default: '30' },
    minutes: { type: 'string', default: '10' },
    profile: { type: 'string' },
  },
});
const RATE = Number(options.rate);
const PRESSES = Number(options.seconds) * RATE;
/** Slow enough for every press to get its picture. */
const PICTURE_RATE = 50;

function report(name, target, measured, met) {
  console.log(`${met ? 'met   ' : 'MISSED'} ${name}: ${measured} (target: ${target})`);
  if (!met) process.exitCode = 1;
}

const percent = (share) => `${(share * 100).toFixed(1)}%`;
const answerTimes = ({ rate, p50, p99, slowest, late, refused }) =>
  `${rate.toFixed(0)} presses/s, median ${p50} ms, 99% ${p99} ms, slowest ${slowest} ms, ${late} late, ${refused} refused`;

/** Opens the tables and plays until the compiler has settled, then measures. */
async function withTables(kind, count, measure, rate = RATE) {
  const rig = await openRig(kind, count, kind === 'floor' ? {} : options);
  try {
    rig.emptyBytes = (await rig.redisUsage()).bytes;
    await drive(rig, Math.max(count * 3, rate * 20), rate, 50);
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
const pacedAndFlatOut = (kind) =>
  withTables(kind, 1000, async (rig) => ({
    paced: await drive(rig, PRESSES, RATE),
    flatOut: await drive(rig, PRESSES, Infinity, 100),
  }));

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
  const after = await drive(rig, 40 * RATE, RATE);
  // Now the players leave, so that every table's clock runs out.
  await sleep(40_000);
  const peak = Math.max(
    ...edits.map((at, index) => edits.slice(index, index + 200).filter((t) => t < at + 1000).length),
  );
  const limited = discord.statuses[429] ?? 0;
  report(
    'restart, first answer',
    'within 5 s',
    `${seconds.toFixed(1)} s; then ${answerTimes(after)}`,
    seconds < 5 && !after.late,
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
  await restart(rig);
}

const wanted = (part) => options.only.split(',').includes(part);
console.log(`${cpus().length} × ${cpus()[0].model}, Node.js ${process.versions.node}`);
const floor = (wanted('cost') || wanted('picture')) && (await pacedAndFlatOut('floor'));
const text = (wanted('cost') || wanted('scale')) && (await pacedAndFlatOut('text'));
const timesFloor = ({ cpuMs }, least) =>
  `${cpuMs.toFixed(3)} ms, ${(cpuMs / least.cpuMs).toFixed(2)} × the floor of ${least.cpuMs.toFixed(3)} ms`;

if (wanted('cost')) {
  for (const pace of ['paced', 'flatOut']) {
    const { rate, redisCpuMs, cpuMs } = text[pace];
    const measured = `${timesFloor(text[pace], floor[pace])}; Redis ${redisCpuMs.toFixed(3)} ms`;
    report(`CPU per press, text, ${rate.toFixed(0)} a second`, '3 ×', measured, cpuMs <= 3 * floor[pace].cpuMs);
  }
  report('API calls per press', 1, text.paced.calls.toFixed(3), text.paced.calls < 1.0005);
}
if (wanted('picture')) {
  const drawn = await withTables(
    'picture',
    200,
    (rig) => drive(rig, Number(options.seconds) * PICTURE_RATE, PICTURE_RATE),
    PICTURE_RATE,
  );
  const met = drawn.cpuMs <= 40 * floor.paced.cpuMs && drawn.pictures > 0.99;
  report(
    'CPU per press, picture',
    '40 ×',
    `${timesFloor(drawn, floor.paced)}; ${percent(drawn.pictures)} drawn, ${drawn.megabytes.toFixed(0)} MB`,
    met,
  );
}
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
