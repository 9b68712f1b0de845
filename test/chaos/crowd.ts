import { setTimeout as sleep } from 'node:timers/promises';
import { Refused } from '../../src/sandbox/local-discord.js';

/** What players and moderators share: a way to the bot on which Discord repeats and delays things. */
export class Crowd {
  playing = true;
  #tags = 0;

  constructor(
    readonly discord,
    readonly witness,
  ) {}

  /** A word that marks one interaction, as a lucky word or a reason. */
  tag() {
    return `t${++this.#tags}`;
  }

  /** Sends what `act` makes, and waits a while for the answer. Gives the interaction, unless the app wouldn't send it. */
  async send(dice, facts, act) {
    const { witness } = this;
    const delayMs = dice.chance(0.01) ? dice.pick([50, 300, 1200, 2600, 3500]) : undefined;
    const repeated = dice.chance(0.03);
    let interaction = null;
    try {
      interaction = await act({ delayMs });
    } catch (error) {
      if (error instanceof Refused) return undefined;
      throw error;
    }
    const answer = witness.follow(interaction, { ...facts, delayMs, repeated });
    if (delayMs) witness.count('Discord: interaction delayed');
    if (repeated) {
      sleep(dice.pick([0, 20, 500, 2000, 6000])).then(() => {
        if (!this.playing || !this.discord.gateway.connected) return;
        interaction.deliver();
        witness.count('Discord: interaction repeated');
      });
    }
    return { interaction, answer: await Promise.race([answer, sleep(facts.patience ?? 1200)]) };
  }

  /** Takes turns until play ends. Members mostly notice when the bot is offline. */
  async keep(dice, turn) {
    while (this.playing) {
      if (this.discord.gateway.sessions.length > 0 || dice.chance(0.02)) await turn();
      else await sleep(100);
    }
  }

  /** Tries until there is a real answer, for before and after the faults. */
  async insist(act) {
    for (let tries = 0; tries < 10; tries++) {
      const reply = await act()
        .reply()
        .catch(() => undefined);
      if (reply && !reply.text.includes("can't reach")) return reply;
      await sleep(500);
    }
    throw new Error(`There is no answer to ${act}`);
  }

  ask(member, channel, command, options = {}) {
    return this.insist(() => member.run(channel, command, options));
  }
}
