import { setTimeout as sleep } from 'node:timers/promises';

/** The log keeps 1,000 entries, and the account needs them all. */
const MOST_ACTIONS = 900;
const EVERYDAY = [...Array(8).fill('give'), 'take', 'take', 'close'];

/** One server's moderator. */
export class Moderator {
  #actions = 0;
  #deck;

  constructor(
    private readonly crowd,
    private readonly dice,
    private readonly server,
  ) {
    this.#deck = dice.deck(server.resets ? [...EVERYDAY, 'reset', 'reset-all', 'undo'] : EVERYDAY);
  }

  #run(what, options = {}, facts = {}) {
    const { mod, channels } = this.server;
    const channel = this.dice.pick(channels);
    const act = (how) => mod.run(channel, `casino ${what}`, options, how);
    return this.crowd.send(this.dice, { what, patience: 3100, ...facts }, act);
  }

  async #confirm(what, options) {
    const question = (await this.#run(what, options, { what: 'question' }))?.answer?.shown;
    if (!question?.enabled.includes('Confirm')) return undefined;
    const facts = { what, tag: options.reason, patience: 3100 };
    const tap = () => this.crowd.send(this.dice, facts, (how) => this.server.mod.press(question, 'Confirm', how));
    return (await Promise.all(this.dice.chance(0.3) ? [tap(), tap()] : [tap()]))[0];
  }

  #act(what) {
    const { dice, server } = this;
    const reason = this.crowd.tag();
    if (what === 'close') return this.#run(what);
    if (what === 'undo') return this.#confirm(what, {});
    if (what === 'reset-all') return this.#confirm(what, { reason });
    const [needy] = what === 'give' ? server.broke : [];
    const user = needy ?? dice.pick(server.members);
    server.broke.delete(needy);
    if (what === 'reset') return this.#run(what, { user, reason }, { tag: reason, player: user.id });
    const chips = dice.between(1, what === 'give' ? 900 : 200);
    const facts = { tag: reason, player: user.id, amount: chips * 10 };
    return this.#run(what, { user, amount: String(chips), reason }, facts);
  }

  async turn() {
    await sleep(this.dice.between(200, 1000));
    if (this.#actions++ >= MOST_ACTIONS || !this.crowd.playing) return;
    const sent = await this.#act(this.#deck.next().value);
    if (sent && !sent.answer?.shown?.text.startsWith('Done.')) await this.#run('log');
  }
}
