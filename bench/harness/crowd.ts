// Members who play through the local Discord.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Channel, Guild, Interaction, Member, Message } from '../../src/sandbox/local-discord.js';
import type { Checkout } from './checkout.js';
import { median, quantile, timed } from './figures.js';
import type { Seat } from './rig.js';

/** Undefined for a press that got no answer within Discord's three seconds. */
export type Outcome = Answer | undefined;

export const DECLINE = ['No insurance', 'No even money'];

export const addMembers = (guild: Guild, count: number): Member[] =>
  Array.from({ length: count }, () => guild.addMember(`Member ${guild.members.size}`));

export const firstEnabled = (message: Message | undefined, labels: readonly string[]): string | undefined =>
  labels.find((label) => message?.enabled.includes(label));

/** Opens a table, deals, declines insurance, hits below 15 and stands: about 2.7 presses a round. */
export function act({ channel, player }: Seat): Interaction {
  const message = channel.posts.at(-1);
  const total = Number(/▶ [^`]*`[^`]+` (?:soft )?(\d+)/.exec(message?.text ?? '')?.[1]);
  const label = firstEnabled(message, [...DECLINE, total < 15 ? 'Hit' : 'Stand', 'Stand', 'Same bet', 'Deal']);
  return message && label ? player.press(message, label) : player.run(channel, 'blackjack');
}

/** Plays a table on to a decision, and times a hint there. */
export async function hint(seat: Seat): Promise<number> {
  for (;;) {
    const table = seat.channel.posts.at(-1);
    if (table?.enabled.includes('Hit')) return timed(() => seat.player.press(table, 'Hint').reply());
    await act(seat).answered;
  }
}

/** Presses that go from seat to seat, whether or not the bot keeps up. */
export class Crowd {
  #next = 0;

  constructor(private readonly seats: readonly Seat[]) {}

  /** Presses at that rate a second, with at most so many unanswered, up to a count or until the work is done. */
  async press(until: number | Promise<unknown>, rate: number, mostWaiting = Infinity): Promise<Outcome[]> {
    const outcomes: Promise<Outcome>[] = [];
    let [presses, waiting] = [typeof until === 'number' ? until : Infinity, 0];
    const work = Promise.resolve(until).finally(() => {
      if (typeof until !== 'number') presses = 0;
    });
    const run = async (start: number): Promise<void> => {
      for (; outcomes.length < presses; await sleep(1)) {
        const due = Math.min(presses, ((performance.now() - start) * rate) / 1000);
        for (; outcomes.length < due && waiting < mostWaiting; waiting++) {
          outcomes.push(act(this.seats[this.#next++ % this.seats.length] as Seat).outcome.finally(() => waiting--));
        }
      }
    };
    await Promise.all([work, run(performance.now())]);
    return Promise.all(outcomes);
  }
}

/** A round in which everyone presses each of `moves` that is on offer, and then stands. */
export async function playRound(
  channel: Channel,
  players: Member[],
  moves: string[][],
  { pauseMs = 0, betsByButton = false } = {},
): Promise<void> {
  const wait = (interaction: Interaction): Promise<unknown> => interaction.answered.then(() => sleep(pauseMs));
  async function allPress(labels: string[]): Promise<boolean> {
    let pressed = false;
    for (const player of players) {
      const message = channel.posts.at(-1);
      const label = firstEnabled(message, labels);
      if (message && label) await wait(player.press(message, label));
      pressed ||= !!label;
    }
    return pressed;
  }
  if (betsByButton) await allPress(['Same bet']);
  else for (const player of players) await wait(player.run(channel, 'blackjack', { bet: '10' }));
  for (const labels of [['Deal'], DECLINE, ...moves]) await allPress(labels);
  while (await allPress([...DECLINE, 'Stand']));
}

export const waitsOf = (outcomes: readonly Outcome[]): number[] => outcomes.map((answer) => answer?.ms ?? Infinity);

export const percentDrawn = (outcomes: readonly Outcome[]): number =>
  (100 * outcomes.filter((answer) => answer?.shown?.files.length).length) / outcomes.length;

/** At a table, an answer in private is a refusal. */
export const lostOf = (outcomes: readonly Outcome[]): number =>
  outcomes.filter((answer) => !answer || answer.shown?.ephemeral).length;

export function reportPresses(checkout: Checkout, name: string, outcomes: readonly Outcome[], most99?: number): void {
  checkout.report(`${name}: median, ms`, median(waitsOf(outcomes)));
  checkout.report(`${name}: 99%, ms`, quantile(waitsOf(outcomes), 0.99), { most: most99 });
  checkout.report(`${name}: slowest, ms`, quantile(waitsOf(outcomes), 1));
  checkout.report(`${name}: late or refused`, lostOf(outcomes), { most: 0 });
}
