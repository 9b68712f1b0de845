import assert from 'node:assert/strict';
import { openCasino } from '../../src/casino/casino.js';
import { Refusal } from '../../src/casino/refusal.js';
import { Tasks } from '../../src/runtime/tasks.js';
import { member, newId } from '../support/casino.js';
import { ManualClock } from '../support/manual-clock.js';
import { stackingShuffler } from '../support/shuffler.js';
import { newChips, purseOf } from './chips.js';

export const REFUSED = Symbol('refused');

/** The same numbers for the same seed (mulberry32). */
function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** One sequence's casino, with the model that it is compared with. */
export class World {
  server = newId();
  members = ['alice', 'bob', 'carol'].map((name) => member(name));
  mod = member('mod', { manager: true });
  /** Members who have left the server. */
  gone = new Set();
  /** What happened so far, for a failure's message. */
  story = [];
  /** What a backup holds. Families keep plain data here, and anything else in `memory`. */
  model = { chips: newChips(), payments: false, shutOut: new Map(), claims: new Map(), seasonEnd: undefined };
  memory = {};
  /** Each member's wallet as /balance last showed it. */
  shown = new Map();
  errors = [];
  clock = new ManualClock();
  shuffler = stackingShuffler();
  tasks = new Tasks((error) => this.errors.push(error));
  lookUp = async (players) => this.members.filter(({ player }) => players.includes(player) && !this.gone.has(player));

  constructor(store, seed, tally) {
    Object.assign(this, { store, tally, random: randomFrom(seed), began: this.clock.now() });
    this.casino = openCasino(store, this.clock, this.shuffler, undefined, this.tasks);
    this.casino.tournaments.director.lookUpIn = () => this.lookUp;
    this.casino.upkeep.start({ isRemovedFrom: () => false, review: () => {} });
    this.casino.upkeep.arrive(this.server);
  }

  /** The casino of another process, which runs no clocks. */
  anotherCasino(store) {
    const casino = openCasino(store, this.clock, this.shuffler, undefined, this.tasks);
    casino.upkeep.stop();
    return casino;
  }

  chance = (share) => this.random() < share;
  pick = (choices) => choices[Math.floor(this.random() * choices.length)];
  anyone = () => this.pick(this.members);
  purse = ({ player }) => purseOf(this.model.chips, player);
  by = (caller, channel = 'office') => ({ id: newId(), server: this.server, channel, parent: undefined, caller });

  /** Adds to the story, and counts what the sequences have reached. */
  tell(what, ...details) {
    this.story.push([what, ...details.map((each) => each?.name ?? each)].join(' '));
    this.count(what);
  }

  count(what) {
    this.tally.set(what, (this.tally.get(what) ?? 0) + 1);
  }

  /** Waits for a request and its chores. Only the refusals that are listed with `true` may come. */
  async attempt(request, allowed = {}) {
    try {
      return await request;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      assert(allowed[error.code], `refused for no reason: ${error.code}`);
      this.story.push(`(refused: ${error.code})`);
      return REFUSED;
    } finally {
      await this.tasks.finished();
    }
  }

  isShutOut({ player }) {
    return Object.values(this.model.shutOut.get(player) ?? {}).some((until) => until > this.clock.now());
  }

  /** For what a ban or a break forbids. */
  async attemptAs(who, request, allowed = {}) {
    const out = this.isShutOut(who);
    const result = await this.attempt(request, { ...allowed, banned: out, 'banned-until': out, 'on-break': out });
    assert(!out || result === REFUSED, `rule 4: ${who.name} is banned or on a break, and was let in`);
    return result;
  }

  /** Mostly confirms a question. After a Cancel the model stays as it is, and so must every balance. */
  async answer(caller, { id }) {
    const { questions } = this.casino;
    if (this.chance(0.9)) return this.attempt(questions.confirm(this.by(caller), id, this.lookUp));
    this.tell('cancel');
    await this.attempt(questions.cancel(this.by(caller), id));
    return REFUSED;
  }

  async latestInLog() {
    return (await this.casino.moderation.log(this.by(this.mod), 1)).entries[0];
  }

  async compareBalances() {
    const looks = await Promise.all(this.members.map(({ player }) => this.casino.wallets.look(this.server, player)));
    for (const [index, { wallet }] of looks.entries()) {
      const who = this.members[index];
      const [has, owed] = [wallet.balance + wallet.atStake, this.purse(who).chips];
      assert(has === owed, `rules 1 and 2: ${who.name} has ${has / 10}, and should have ${owed / 10}`);
      this.shown.set(who, wallet);
    }
    assert.deepEqual(this.errors, []);
  }
}
