import { setTimeout as sleep } from 'node:timers/promises';
import type { Scenario } from '../harness/checkout.js';
import { addMembers, Crowd, playRound } from '../harness/crowd.js';
import { repeat } from '../harness/figures.js';
import { megabytesOf, megabytesTogether } from '../harness/processes.js';
import { Rig } from '../harness/rig.js';

const PRESETS = ['classic', 'lux', 'vegas'];
const COMMANDS = ['rules', 'stats', 'leaderboard', 'review', 'practice', 'challenge'];
/** Three players take turns, and the bot takes a member's presses under 400 ms apart for a double tap. */
const PAUSE_MS = 150;

/** Three tables of three play with hints. Then someone at each opens every command that draws or analyses. */
async function playAnEvening(rig: Rig, rounds: number): Promise<void> {
  const { guild } = await rig.addServer();
  const tables = PRESETS.map((rules) => ({ rules, channel: guild.addChannel(), players: addMembers(guild, 3) }));
  const play = (): Promise<unknown> =>
    Promise.all(
      tables.map(({ channel, players }) =>
        playRound(channel, players, [['Hint'], ['Split', 'Hit']], { pauseMs: PAUSE_MS }),
      ),
    );
  for (const { rules, channel, players } of tables) await players[0]?.run(channel, 'blackjack', { rules }).reply();
  await repeat(rounds, play);
  for (const { channel, players } of tables) {
    // A baseline may be a release that lacks some of the commands.
    const offered = players[0]?.commands(channel).map(({ name }) => name) ?? [];
    for (const name of COMMANDS.filter((each) => offered.includes(each)))
      await Promise.all([players[0]?.run(channel, name).reply(), sleep(PAUSE_MS)]);
    await play();
  }
}

export default {
  about: "the peak memory of a small server's bot under npm start, with pictures, hints and reviews",
  async measure(checkout, { short }) {
    const rig = await Rig.open(checkout, { kind: 'picture', npm: true, backup: true });
    checkout.report('the bot when ready, MB', megabytesOf(rig.pid, 'VmHWM'));
    const redis = await rig.redisFact('process_id');
    let together = 0;
    const sampler = setInterval(() => {
      together = Math.max(together, megabytesTogether([...new Set([...rig.family(), redis])]));
    }, 100);
    await playAnEvening(rig, short ? 1 : 20).finally(() => clearInterval(sampler));
    const peak = megabytesOf(rig.pid, 'VmHWM');
    const presses = rig.discord.requests.callback;

    const floor = await Rig.open(checkout, { kind: 'floor', tables: 3 });
    await new Crowd(floor.seats).press(presses, 50, 3);
    checkout.report('presses', presses);
    checkout.report('the bot, peak, MB', peak);
    checkout.report('bare discord.js after as many presses, peak, MB', megabytesOf(floor.pid, 'VmHWM'));
    checkout.report('the bot, times bare discord.js', peak / megabytesOf(floor.pid, 'VmHWM'), { most: 1.8 });
    checkout.report('the bot, its Redis and npm, peak, MB', together, { most: 256 });
  },
} satisfies Scenario;
