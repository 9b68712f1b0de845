import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noPost } from '../../../src/casino/posts/post.js';
import { DEFAULT_SETTINGS, SETTING_CAP } from '../../../src/casino/settings.js';
import { termsFor } from '../../../src/casino/tables/terms.js';
import { viewTable } from '../../../src/casino/tables/view.js';
import { tableMessage } from '../../../src/discord/messages/table.js';
import { DECK, formatCard, pointsOf } from '../../../src/engine/cards.js';
import { deal, play } from '../../../src/engine/play.js';
import { isOver } from '../../../src/engine/round.js';
import { PRESETS } from '../../../src/engine/rules.js';
import { viewRound } from '../../../src/engine/view.js';
import { loadLanguage } from '../../../src/language/language.js';
import { anyGame, playOut } from '../../engine/arbitraries.js';
import { LOCALES } from '../../language/made-up.js';
import { openRoom } from '../../support/room.js';

const english = loadLanguage();
const PICTURE = { data: Buffer.alloc(1), extension: 'jpg', contentType: 'image/jpeg' };
const flatten = (components) => components.flatMap((each) => [each, ...flatten(each.components ?? [])]);

/** The round at a table where everything else is as long as it can be too. */
function messageFor(round, language, picture) {
  const members = round.seats.map(({ player }) => ({
    player,
    name: '*'.repeat(32),
    username: player.padStart(32, '_'),
  }));
  const stakes = Array(3).fill(SETTING_CAP);
  const window = { from: 0, until: 2e12 };
  const over = isOver(round);
  const players = members.map((member) => ({ ...member, balance: 99_999_999_999_5 }));
  const table = {
    id: '9'.repeat(20),
    terms: { ...termsFor({}, DEFAULT_SETTINGS), rules: round.rules, minimum: SETTING_CAP, maximum: SETTING_CAP },
    hints: true,
    choice: {},
    newTerms: true,
    dealsOnTime: true,
    number: 999_999_999,
    seed: 'f'.repeat(64),
    seats: members.map((member) => ({
      ...member,
      bet: { stakes, ready: true, waited: true },
      dealt: over ? null : { window },
      lastStakes: stakes,
      balance: 99_999_999_999_5,
      net: -99_999_999_999_5,
      leaving: !over,
    })),
    round: over ? null : round,
    results: over ? { number: 999_999_998, seed: 'f'.repeat(64), round, players } : null,
    previous: { number: 999_999_997, players: members.map((member) => ({ ...member, net: -SETTING_CAP })) },
    unseated: members.map(({ player, name, username }) => ({
      player: `gone${player}`,
      lastStakes: stakes,
      lastResult: { number: 1, net: -SETTING_CAP },
      lost: { name, username: username.replace('_', '.'), balance: 99_999_999_999_5 },
    })),
    window: over ? window : null,
    notices: members.map((member) => ({ ...member, why: 'too-few-chips' })),
  };
  const components = flatten(tableMessage(language, viewTable({}, table, '', noPost()), picture).components);
  return { components, text: components.map(({ content = '' }) => content).join('') };
}

function expectToFit(round, language = english) {
  const { components, text } = messageFor(round, language, PICTURE);
  expect(text.length, language.locale).toBeLessThanOrEqual(4000);
  expect(components.length).toBeLessThanOrEqual(40);
  for (const { custom_id = '' } of components) expect(custom_id.length).toBeLessThanOrEqual(100);
  const followsSharedRound = !isOver(round) && round.seats.length > 1;
  if (followsSharedRound) expect(text).toContain(language.say('table-last-round', { results: '' }));
  const written = messageFor(round, language).text.replaceAll(' ', '');
  for (const { hands } of round.seats) {
    for (const { cards } of hands) expect(written).toContain(cards.map(formatCard).join(''));
  }
}

/** Eight decks, tens first so that all 21 stakes split into four hands, then each hand hits as long as it may. */
const EIGHT_DECKS = Array(8).fill(DECK).flat();
const tens = EIGHT_DECKS.filter((card) => pointsOf(card) === 10).sort((a, b) => (b[0] === 'T') - (a[0] === 'T'));
const rest = EIGHT_DECKS.filter((card) => pointsOf(card) < 10).sort((a, b) => pointsOf(a) - pointsOf(b));

test.each(['hit', 'double'])('84 hands at the highest stakes fit in every language, when each one can %s', (move) => {
  const rules = { ...PRESETS.vegas, decks: 8, pace: 'together' };
  const bets = [...'abcdefg'].map((player) => ({ player, stakes: Array(3).fill(SETTING_CAP) }));
  const [pairs, low] = [[...tens], rest.filter((card) => pointsOf(card) > 1)];
  let tensToCome = 44;
  const shoe = () => (tensToCome-- > 0 ? pairs.shift() : (low.shift() ?? '9S'));
  let { round } = deal(rules, bets, shoe);
  const rounds = [];
  while (!isOver(round)) {
    rounds.push(round);
    expectToFit(round);
    const { player, moves, hands } = viewRound(round).seats.find((seat) => seat.moves.length > 0);
    const { spot } = hands.find(({ active }) => active);
    const splitting = moves.includes('split');
    // The old hand is dealt first, and pairs again until the stake has its four hands.
    tensToCome = splitting && hands.filter((hand) => hand.spot === spot).length < 3 ? 1 : 0;
    ({ round } = play(round, player, splitting ? 'split' : move, shoe));
  }
  expect(round.seats.flatMap(({ hands }) => hands)).toHaveLength(84);
  for (const language of LOCALES.map((locale) => loadLanguage(locale))) {
    for (const each of [rounds.at(-1), round]) expectToFit(each, language);
  }
});

test('any round fits', () => {
  const withinLimits = (bets) =>
    bets.map((bet) => ({ ...bet, stakes: bet.stakes.map((s) => Math.min(s, SETTING_CAP)) }));
  fc.assert(
    fc.property(anyGame, (game) => {
      for (const { round } of playOut({ ...game, bets: withinLimits(game.bets) }).slice(-2)) expectToFit(round);
    }),
    { seed: 7, numRuns: 150 },
  );
});

test('Discord takes a table of seven players with twelve hands each, picture and all', async () => {
  const { deal, press, guild } = await openRoom({ pictures: true });
  const players = [...'abcdefg'].map((name) => guild.addMember({ username: name, nick: `${name}_`.repeat(16) }));
  const bets = players.map((player) => [player, 50, 50, 50]);
  const table = await deal(Array(180).fill('TS').join(' '), bets, { rules: 'vegas' });
  for (const player of players) {
    for (let stake = 0; stake < 3; stake++) {
      for (const label of ['Split', 'Split', 'Split', 'Stand', 'Stand', 'Stand', 'Stand']) await press(player, label);
    }
  }
  expect(table.text.match(/10♠ ?10♠/g)).toHaveLength(85);
  expect(table.files).toHaveLength(1);
});
