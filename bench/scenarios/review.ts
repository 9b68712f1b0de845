import { setTimeout as sleep } from 'node:timers/promises';
import type { Scenario } from '../harness/checkout.js';
import { addMembers, Crowd, hint, playRound, reportPresses } from '../harness/crowd.js';
import { median, quantile, repeat } from '../harness/figures.js';
import { Rig, type Seat } from '../harness/rig.js';

/** How long a review takes; undefined if it is turned away, or has fewer rounds. */
async function review({ channel, player }: Seat, rounds: number): Promise<number | undefined> {
  const start = performance.now();
  const { text } = await player.run(channel, 'review').reply(60_000);
  return Number(/last (\d+) rounds/.exec(text)?.[1]) >= rounds ? performance.now() - start : undefined;
}

export default {
  about: 'a review of 50 rounds, and what 70 players who ask for one after another do to presses and hints',
  async measure(checkout, { short }) {
    const [servers, rounds, seconds] = short ? [1, 3, 2] : [10, 50, 8];
    const rig = await Rig.open(checkout, {
      kind: 'picture',
      tables: 41,
      env: { FLOOD_LIMIT: '0', LOG_LEVEL: 'error' },
    });
    const groups = await repeat(servers, async () => {
      const { guild, channel } = await rig.addServer();
      const [players, table] = [addMembers(guild, 7), guild.addChannel()];
      table.denyBot('AttachFiles');
      // Bets by command each need an edit, and at this speed those would wait for Discord's rate limits.
      const play = (): Promise<void> => playRound(table, players, [['Split', 'Hit']], { betsByButton: true });
      const seats = players.map((player) => ({ guild, channel, player }));
      await playRound(table, players, []);
      await repeat(rounds, play);
      // A press on a message that is behind is refused, so some rounds take two goes.
      for (const seat of seats) while (!(await review(seat, rounds))) await play();
      return seats;
    });
    const reviewers = groups.flat();
    await rig.kill('SIGTERM');
    await rig.discord.until(() => !rig.discord.gateway.connected);
    await rig.start();

    const times: number[] = [];
    for (const reviewer of reviewers.slice(0, 15)) times.push((await review(reviewer, rounds)) ?? Infinity);
    checkout.report('the first review after a start, ms', times[0] ?? NaN, { most: 2000 });
    checkout.report('later reviews, median, ms', median(times.slice(1)), { most: 2000 });

    const [hinted, ...others] = rig.seats as [Seat, ...Seat[]];
    const crowd = new Crowd(others);
    await Promise.all([crowd.press(5 * others.length, 50), hint(hinted)]);
    const everySecond = <T>(work: () => Promise<T>): Promise<T[]> =>
      repeat(seconds, async () => (await Promise.all([work(), sleep(1000)]))[0]);
    for (const [name, flood] of [
      ['without reviews', []],
      ['under the flood', reviewers],
    ] as const) {
      const reviews = Promise.all(flood.map((reviewer) => everySecond(() => review(reviewer, rounds))));
      const hints = everySecond(() => hint(hinted));
      reportPresses(checkout, `presses ${name}`, await crowd.press(Promise.all([hints, reviews]), 20));
      checkout.report(`hints ${name}: median, ms`, median(await hints));
      checkout.report(`hints ${name}: slowest, ms`, quantile(await hints, 1));
      if (flood.length > 0) checkout.report('reviews done in the flood', (await reviews).flat().filter(Boolean).length);
    }
  },
} satisfies Scenario;
