// Times hints and whole rule sets through the Advisor, as the bot asks for them. Build first.
import { deal, play } from '../dist/src/engine/play.js';
import { isOver } from '../dist/src/engine/round.js';
import { PRESETS } from '../dist/src/engine/rules.js';
import { shuffledShoe } from '../dist/src/engine/shuffle.js';
import { viewRound } from '../dist/src/engine/view.js';
import { Advisor } from '../dist/src/odds/advisor.js';

const HINTS = 2000;
const HINT_TARGET_MS = 50;
const RULE_SET_TARGET_MS = 2000;

/** The CPU time is the whole process's, workers included. */
async function timed(task) {
  const [cpuBefore, start] = [process.cpuUsage(), performance.now()];
  const result = await task();
  const { user, system } = process.cpuUsage(cpuBefore);
  return { result, wall: performance.now() - start, cpu: (user + system) / 1000 };
}

const rounded = (ms) => Number(ms.toFixed(1));
const percentile = (times, share) => rounded(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]);
const betsOf = (seats, hands) =>
  Array.from({ length: seats }, (_, seat) => ({ player: String(seat), stakes: Array(hands).fill(100) }));

function hintOn(advisor, round) {
  const view = viewRound(round);
  const { player } = view.seats.find(({ moves }) => moves.length > 0);
  return timed(async () => ({ player, move: (await advisor.hint(view, player))[0].move }));
}

/** Every decision of rounds that are played by the hints. */
async function inPlay(advisor, rules, bets) {
  const times = [];
  for (let number = 0; times.length < HINTS; number++) {
    const shoe = shuffledShoe('bench', String(number), rules.decks);
    let { round } = deal(rules, bets, shoe);
    while (!isOver(round)) {
      times.push(await hintOn(advisor, round));
      const { player, move } = times.at(-1).result;
      round = play(round, player, move, shoe).round;
    }
  }
  return times;
}

/** The slowest hints there are: small pairs that may split to four hands, with other cards face up each time. */
async function smallPairs(advisor) {
  const times = [];
  for (let number = 0; times.length < HINTS / 4; number++) {
    const shoe = shuffledShoe('bench', String(number), 6);
    const pair = number % 2 ? '2S' : '3S';
    const stacked = (position) => (position === 0 || position === 8 ? pair : shoe(position));
    const { round } = deal(PRESETS.vegas, betsOf(7, 1), stacked);
    if (!isOver(round)) times.push(await hintOn(advisor, round));
  }
  return times;
}

const advisor = new Advisor();
const first = await hintOn(advisor, deal(PRESETS.classic, betsOf(1, 1), (at) => ['TS', '9S', '6S', '8S'][at]).round);
console.log(`The first hint, which starts the thread: ${rounded(first.wall)} ms (${rounded(first.cpu)} ms of CPU)`);

const hints = {};
for (const [name, run] of Object.entries({
  'classic, 1 hand': () => inPlay(advisor, PRESETS.classic, betsOf(1, 1)),
  'vegas, 7 hands': () => inPlay(advisor, PRESETS.vegas, betsOf(7, 1)),
  'vegas, 1 deck, 21 hands': () => inPlay(advisor, { ...PRESETS.vegas, decks: 1 }, betsOf(7, 3)),
  'vegas, only 2,2 and 3,3': () => smallPairs(advisor),
})) {
  const times = await run();
  const [wall, cpu] = [times.map((time) => time.wall), times.map((time) => time.cpu)];
  hints[name] = {
    hints: times.length,
    median: percentile(wall, 0.5),
    p99: percentile(wall, 0.99),
    most: percentile(wall, 1),
    'CPU p99': percentile(cpu, 0.99),
    met: percentile(wall, 0.99) <= HINT_TARGET_MS,
  };
}
await advisor.close();
console.log(`\nHints, in ms (target: p99 within ${HINT_TARGET_MS})`);
console.table(hints);

const ruleSets = {};
for (const [name, rules] of Object.entries({ ...PRESETS, 'vegas, 8 decks': { ...PRESETS.vegas, decks: 8 } })) {
  const cold = new Advisor();
  const { wall, cpu } = await timed(() => cold.analyse(rules));
  await cold.close();
  ruleSets[name] = { time: Math.round(wall), CPU: Math.round(cpu), met: wall <= RULE_SET_TARGET_MS };
}
console.log(`\nA whole rule set on a new thread, in ms (target: within ${RULE_SET_TARGET_MS})`);
console.table(ruleSets);
