import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { handsOn } from './reading.js';
import { replay } from './replay.js';

/** The moves that the bot also makes for a player. */
const MADE_FOR_PLAYERS = ['stand', 'decline'];
const MOVE_ID = /^table:(hit|stand|double|split|surrender|insure|even-money|decline):\w+:(\d+):(.*)$/;

/** Asks /verify for every number up to the highest shown, since a kill can hide a whole round. */
async function fetchRecords(crowd, { guild, mod, channels }) {
  const highest = [...crowd.witness.of(guild).rounds.keys()].reduce((a, b) => Math.max(a, b), 0);
  const limit = pLimit(16);
  const fetch = async (round) => {
    const [file] = (await crowd.ask(mod, channels[0], 'verify', { round })).files;
    return file ? [[round, JSON.parse(file.data)]] : [];
  };
  const found = await Promise.all(Array.from({ length: highest }, (_, index) => limit(fetch, index + 1)));
  return new Map(found.flat());
}

/** A round by the referee, in the form in which a table is read. */
function refereed(record, nameOf) {
  const paid = replay(record);
  const seats = paid?.seats.map(({ net, hands }, index) => ({
    name: nameOf(record.seats[index].player),
    hands: hands.map((cards) => cards.join(' ')),
    net,
  }));
  return paid && { dealer: paid.dealer.join(' '), seats };
}

/** Whether a hand that was shown went on to be one of the round's. */
function leadsTo(hand, { dealer, seats }) {
  const [name, cards] = hand.split(':');
  const final = name === 'Dealer' ? [dealer] : (seats.find((seat) => seat.name === name)?.hands ?? []);
  const begins = (start) => final.some((each) => each.startsWith(start));
  const splitSince = cards.length === 5 && cards.split(' ').every(begins);
  return begins(cards) || splitSince;
}

/**
 * Each result, and each frame that led up to one, must be of its channel's latest round. A kill can hide a round, so
 * those that no channel showed are candidates too.
 */
function checkEndings(witness, { rounds, endings }, finals) {
  const newestFirst = [...finals.keys()].sort((a, b) => b - a);
  for (const ending of endings.values()) {
    const { channel, next, lastInPlay, decided, dealer, seats, shownAt } = ending;
    // An edit that was held back can land after the next deal, and is then true of the round before.
    const oldest = lastInPlay < next ? lastInPlay : 0;
    const possible = newestFirst.filter(
      (number) => number < next && number >= oldest && (rounds.get(number)?.channel ?? channel) === channel,
    );
    const latestShown = next === Infinity ? 0 : (possible.find((number) => rounds.has(number)) ?? 0);
    const fits = (final) =>
      decided ? isDeepStrictEqual(final, { dealer, seats }) : handsOn(ending).every((hand) => leadsTo(hand, final));
    const number = possible.find((each) => each >= latestShown && fits(finals.get(each)));
    if (!number)
      witness.problem(
        'shown but lost',
        `before round ${next}: ${JSON.stringify({ dealer, seats, decided, lastInPlay, possible, final: finals.get(possible[0]) })}`,
      );
    witness.count(decided ? 'checked: results' : "checked: frames of the dealer's turn");
    const round = rounds.get(number);
    if (round) round.dealtBy = Math.min(round.dealtBy ?? Infinity, shownAt);
  }
}

/** A confirmed press is in the record, once; a move in the record was pressed, and not refused. */
function checkMoves(witness, deeds, records) {
  const pressesBy = new Map();
  for (const deed of deeds) {
    const [, move, number, decisions] = MOVE_ID.exec(deed.id) ?? [];
    if (!move) continue;
    const seat = records.get(Number(number))?.seats.findIndex(({ player }) => player === deed.member.id);
    const decision = `round ${number}, player ${deed.member.id}, decision ${decisions.split('.')[seat]}`;
    pressesBy.set(decision, [...(pressesBy.get(decision) ?? []), { ...deed, move }]);
  }
  const made = new Map();
  for (const [number, { moves }] of records) {
    const counts = {};
    for (const { player, move } of moves) {
      counts[player] = (counts[player] ?? -1) + 1;
      const decision = `round ${number}, player ${player}, decision ${counts[player]}`;
      made.set(decision, move);
      const presses = (pressesBy.get(decision) ?? []).filter((press) => press.move === move);
      if (MADE_FOR_PLAYERS.includes(move) || presses.some(({ verdict }) => verdict !== 'refused')) continue;
      witness.problem('refused or unasked', `${move} in ${decision}: ${presses.map((each) => witness.describe(each))}`);
    }
  }
  for (const [decision, presses] of pressesBy) {
    const done = presses.filter(({ verdict }) => verdict === 'done');
    if (done.length > 1) witness.problem('applied twice', decision);
    if (done.some(({ move }) => move !== made.get(decision))) witness.problem('shown but lost', decision);
    witness.count('checked: confirmed moves', done.length);
  }
}

/** A bet's lucky word marks it, so it may be dealt once at most, and not at all if it was refused. */
function checkBets(witness, deeds, records) {
  const undealt = new Map(deeds.filter(({ what }) => what === 'bet').map((deed) => [deed.tag, deed]));
  for (const [number, { salt }] of records) {
    for (const [tag] of salt.matchAll(/t\d+/g)) {
      const bet = undealt.get(tag);
      undealt.delete(tag);
      if (!bet) witness.problem('applied twice', `bet ${tag}, again in round ${number}`);
      if (bet?.verdict === 'refused') witness.problem('refused or unasked', `bet ${tag}: ${witness.describe(bet)}`);
    }
  }
}

/** The times between which a round was dealt, from what its channel showed before and after it. */
function dealtBetween(number, rounds) {
  const shown = rounds.get(number);
  if (!shown) return [0, Infinity];
  const near = (step, time) => {
    for (let other = number + step; Math.abs(other - number) < 500; other += step) {
      if (rounds.get(other)?.channel === shown.channel && rounds.get(other)[time]) return rounds.get(other)[time];
    }
    return step < 0 ? 0 : Infinity;
  };
  return [shown.notDealtAt || near(-1, 'currentAt'), shown.dealtBy ?? near(1, 'shownAt')];
}

/** Checks a server's rounds, and gives what each seat won or lost by the referee. */
export async function checkRounds(crowd, server, deeds) {
  const { witness } = crowd;
  const { rounds } = witness.of(server.guild);
  const records = await fetchRecords(crowd, server);
  const nameOf = (player) => server.guild.members.get(player).username;
  for (const [number, { dealtBy }] of rounds) {
    if (dealtBy && !records.has(number)) witness.problem('shown but lost', `round ${number} has no record`);
  }
  checkMoves(witness, deeds, records);
  checkBets(witness, deeds, records);

  const finals = new Map();
  for (const [number, record] of records) {
    const final = refereed(record, nameOf);
    if (final) finals.set(number, final);
    else witness.problem('illegal round', JSON.stringify(record));
  }
  checkEndings(witness, witness.of(server.guild), finals);

  return [...finals].flatMap(([number, final]) => {
    const record = records.get(number);
    const { commitments = [], hands = [] } = rounds.get(number) ?? {};
    const commitment = createHash('sha256').update(record.seed).digest('hex');
    const untrue = [
      ...[...commitments].filter((digits) => !commitment.startsWith(digits)),
      ...[...hands].filter((hand) => !leadsTo(hand, final)),
    ];
    witness.count('checked: rounds');
    for (const what of untrue) witness.problem('shown but lost', `round ${number} showed ${what}`);
    const dealt = dealtBetween(number, rounds);
    return final.seats.map(({ net }, index) => ({ player: record.seats[index].player, net, dealt }));
  });
}
