import { handsOn, readEntries, readTable } from './reading.js';
import { Turns } from './turns.js';

/** By then the bot has said all that it will about an interaction. */
const LAST_WORD_MS = 45_000;
/** How long an interaction may be in the bot's hands, for a fault to count as having touched it. */
const IN_HAND_MS = 15_000;

const getOrSet = (map, key, fresh) => map.get(key) ?? map.set(key, fresh()).get(key);

const roundOnButtons = ({ buttons }) => Number(buttons[0].custom_id.split(':')[3]);

/** Remembers what members did and what they were shown. It never looks into Redis. */
export class Witness {
  counts = new Map();
  problems = [];
  /** Every interaction sent. `verdict` becomes 'done', 'refused' or stays 'unknown'. */
  deeds = [];
  /** By token, the deeds that the bot may still say something about. */
  open = new Map();
  answered = 0;
  /** By channel: the bot's public messages that are not deleted, each with its reading. */
  #posts = new Map();
  #servers = new Map();
  #turns = new Turns(this);
  #spells = [];
  #blamed = false;

  watch(discord) {
    discord.onMessage((message, change) => this.#see(message, change));
    discord.onRequest(({ name, params }) => {
      if (name === 'callback' && this.open.has(params.token)) this.open.get(params.token).calledBack = true;
    });
  }

  count(name, more = 1) {
    this.counts.set(name, (this.counts.get(name) ?? 0) + more);
  }

  problem(kind, detail) {
    this.problems.push(`${kind}: ${detail}`);
  }

  /** A missing answer is reported just before its interaction settles, and is judged with it. */
  violation({ kind, detail }) {
    // One of two bots hears an interaction at once, and the other when it resumes: both may answer.
    const now = { sentAt: Date.now() };
    const excused = kind === 'second-answer' && this.touched(now, 'two bots') && this.touched(now, 'gateway');
    if (kind === 'no-answer') this.#blamed = true;
    else if (excused) this.count('answers: from both bots, after a resume');
    else if (kind === 'early-webhook' && this.#wasLeftByAnotherBot(detail))
      this.count('answers: edited by the next bot before they were sent');
    else this.problem("Discord's rules", `${kind}: ${detail}`);
  }

  /** A bot takes over an entrant's private answer, and can't know whether the bot before it got as far as sending it. */
  #wasLeftByAnotherBot(detail) {
    const deed = [...this.open.values()].find(({ interaction }) => detail.includes(interaction.id));
    return deed?.what === 'tournament' && this.touched(deed, 'two bots', 3000);
  }

  /** Notes how long a fault lasts. */
  async during(kind, fault) {
    const spell = { kind, from: Date.now(), until: Infinity };
    this.#spells.push(spell);
    await fault;
    spell.until = Date.now();
  }

  spellsOf(kind) {
    return this.#spells.filter((spell) => spell.kind === kind);
  }

  touched({ sentAt }, kind, forMs = IN_HAND_MS) {
    // After a fault, the bot takes a moment to connect again.
    return this.#spells.some(
      (each) => each.kind === kind && each.from <= sentAt + forMs && each.until + 2000 >= sentAt,
    );
  }

  /** What an interaction was told, and the faults round it in milliseconds from its sending: for a problem's report. */
  describe({ sentAt, type, verdict, repeated, text }) {
    const near = this.#spells.filter(({ from, until }) => from < sentAt + IN_HAND_MS && until > sentAt - IN_HAND_MS);
    const faults = near.map(({ kind, from, until }) => `${kind} ${from - sentAt} to ${until - sentAt}`);
    return JSON.stringify({ type, verdict, repeated, text, faults });
  }

  of(guild) {
    return getOrSet(this.#servers, guild, () => ({ rounds: new Map(), endings: new Map(), entries: new Map() }));
  }

  postsIn(channel) {
    return getOrSet(this.#posts, channel, () => new Map());
  }

  #round(channel, number) {
    const fresh = () => ({ channel, commitments: new Set(), hands: new Set(), notDealtAt: 0 });
    return getOrSet(this.of(channel.guild).rounds, number, fresh);
  }

  #see(message, change) {
    const { channel } = message;
    if (change === 'delete') return this.postsIn(channel).delete(message);
    if (message.ephemeral) return this.#seeEntries(channel.guild, message.text);
    const table = readTable(message.text);
    // In mid-hand only the buttons have the round's number.
    if (table.inPlay) table.number ??= roundOnButtons(message);
    // Kept through edits, so that a closing message can be held to the last round that it showed.
    const earlier = this.postsIn(channel).get(message);
    table.lastInPlay = Math.max(table.inPlay ? table.number : 0, earlier?.lastInPlay ?? 0);
    table.seenAt = Date.now();
    // For a problem's report: what the message showed before, and when.
    table.trail = [...(earlier?.trail ?? []).slice(-3), { at: table.seenAt, text: message.text.slice(-80) }];
    this.postsIn(channel).set(message, table);
    this.#turns.see(channel, table);
    if (table.commitment) {
      const round = this.#round(channel, table.number);
      round.commitments.add(table.commitment);
      round.shownAt ??= Date.now();
    }
    if (table.inPlay) {
      const round = this.#round(channel, table.number);
      round.dealtBy ??= Date.now();
      for (const hand of handsOn(table)) round.hands.add(hand);
    } else if (table.dealer) {
      const { number: next = Infinity, lastInPlay, decided, dealer, seats } = table;
      const ending = { channel, next, lastInPlay, decided, dealer, seats, shownAt: Date.now() };
      getOrSet(this.of(channel.guild).endings, JSON.stringify([channel.id, next, dealer, seats]), () => ending);
    }
  }

  #seeEntries(guild, text) {
    for (const entry of text.includes('-# Entry') ? readEntries(text) : []) {
      const first = getOrSet(this.of(guild).entries, entry.number, () => ({ ...entry, seenAt: Date.now() }));
      if (first.deed !== entry.deed) this.problem('log rewritten', `"${first.deed}" became "${entry.deed}"`);
    }
  }

  /** Follows an interaction, and resolves with its first answer, if there is one. */
  async follow(interaction, facts) {
    const { member, channel, token } = interaction;
    const deed = { ...facts, member, channel, interaction, sentAt: Date.now(), verdict: 'unknown' };
    this.deeds.push(deed);
    this.open.set(token, deed);
    const answer = await interaction.outcome;
    deed.type = answer?.type;
    // A retry of the edit that asked the question can land after its Confirm, and cover the confirmation.
    if (deed.type === 7 && answer.shown?.ephemeral) deed.update = answer.shown.text;
    if (answer) this.answered++;
    else [deed.blamed, this.#blamed] = [this.#blamed, false];

    // The table in a direct answer was read after the interaction was sent.
    const table = answer?.shown && !answer.shown.ephemeral && readTable(answer.shown.text);
    if (table?.commitment || table?.inPlay) {
      const round = this.#round(channel, table.number ?? roundOnButtons(answer.shown));
      round.currentAt = Math.max(round.currentAt ?? 0, deed.sentAt);
      if (!table.inPlay) round.notDealtAt = Math.max(round.notDealtAt, deed.sentAt);
    }
    return answer;
  }

  /** Gives a verdict on the deeds that are old enough, and lets go of their messages. */
  judge(age = LAST_WORD_MS) {
    for (const [token, deed] of this.open) {
      if (Date.now() - deed.sentAt < age) return;
      const { original, followUps } = deed.interaction;
      const whispers = [original, ...followUps].filter((message) => message?.ephemeral && !message.buttons.length);
      // A second tap on Confirm shares its message with the first, and must not take the credit.
      const own = whispers.filter((message) => message.cause.id === deed.interaction.id || deed.type === 7);
      deed.text = own.map(({ text }) => text).join('\n') || (deed.update ?? '');
      deed.verdict = this.#verdict(deed);
      deed.interaction = undefined;
      this.open.delete(token);
      if (deed.text.includes("can't reach")) this.count('answers: Redis is away, nothing was changed');
      if (deed.text.includes("can't tell whether")) this.count("answers: can't tell whether that went through");
      if (!deed.blamed) continue;
      if (deed.calledBack) this.count('answers: later than 3 s');
      else if (!this.touched(deed, 'bot ends') && !this.touched(deed, 'gateway')) {
        this.problem("Discord's rules", `no answer to ${deed.what} sent at ${deed.sentAt}, ${this.describe(deed)}`);
      }
    }
  }

  #verdict(deed) {
    const { type, text } = deed;
    if (type === 7 || /^(Done\.|You got|The cards came before your bet|Your bet is in\.)/.test(text)) return 'done';
    if (!text || /can't tell whether|went wrong on my side/.test(text)) return 'unknown';
    // Without Redis a refusal leaves no receipt, so another delivery of the same interaction can still apply.
    const twice = deed.repeated || this.touched(deed, 'two bots', deed.delayMs ?? 0);
    // A frozen bot wakes to find that its connection to Redis has timed out.
    const withoutRedis = text.includes("can't reach") || this.touched(deed, 'redis') || this.touched(deed, 'frozen');
    return twice && withoutRedis ? 'unknown' : 'refused';
  }
}
