import { expect, test } from 'vitest';
import { LOST_SEAT_TOLD } from '../../../src/casino/tables/presence.js';
import { sceneOf, tableMessage } from '../../../src/discord/messages/table.js';
import { loadLanguage } from '../../../src/language/language.js';
import { plateNameOf } from '../../../src/picture/table/plate.js';
import { SECOND } from '../../../src/runtime/clock.js';
import { member, openFloor } from '../../support/casino.js';

const english = loadLanguage();
const PICTURE = { data: Buffer.alloc(1), extension: 'jpg', contentType: 'image/jpeg' };
const FOR_TWO = 'TS TD 9D TH 7C 8C';
const flatten = (components) => components.flatMap((each) => [each, ...flatten(each.components ?? [])]);
const partsOf = (view) => flatten(tableMessage(english, view, PICTURE).components);
const textOf = (view) =>
  partsOf(view)
    .flatMap(({ content }) => content ?? [])
    .join('\n');
const buttonsOf = (view) => partsOf(view).filter(({ label }) => label);
const brightOn = (view) =>
  buttonsOf(view)
    .filter(({ style }) => style === 1)
    .map(({ label }) => label);
const tens = (...players) => players.map((player) => [player, 10]);

test.each([
  ['TS TS TS 9D 9H 8H 7H TC', 'stand stand stand', 'Round 1: Dealer 19. Hands: 1 tied, 2 lost.'],
  ['AS TS TS 9D KH 6H 6H TC TD TD', 'hit hit', 'Round 1: Hands: 1 won, 2 lost.'],
  ['TS TS TS 6D 6H 6H 8H TC TD TD TD', 'hit hit stand', 'Dealer bust with 26. Hands: 1 won, 2 lost.'],
])('the headline of %s fits all three hands', async (cards, moves, headline) => {
  const { deal, press, table, alice } = await openFloor();
  await deal(cards, [[alice, 10, 10, 10]]);
  for (const move of moves.split(' ')) await press(alice, move);
  expect(textOf(await table())).toContain(headline);
});

test('a result stays in view through the rounds of a neighbour who is not kept waiting', async () => {
  const { deal, press, pass, stack, table, alice, bob } = await openFloor();
  await deal(FOR_TWO, tens(alice, bob));
  stack('TS 9D 6H 8C');
  await press(alice, 'stand');
  await pass(30 * SECOND);
  const notWaiting = 'Not waiting for **bob**: tap **Same bet**';
  expect(textOf(await table())).toContain(notWaiting);
  const inPlay = textOf(await press(alice, 'same-bet'));
  expect(inPlay).toContain(`Last round: **alice** won 10, **bob** broke even\n-# ${notWaiting}`);
  expect(inPlay).not.toContain('commitment');
  expect(textOf(await press(alice, 'stand'))).toMatch(
    /In round 1, \*\*bob\*\* broke even.*Round 3's commitment.*Round 2:/s,
  );
});

async function leaveBobBehind() {
  const floor = await openFloor();
  const { deal, press, pass, stack, alice, bob } = floor;
  await deal(FOR_TWO, tens(alice, bob));
  await press(alice, 'stand');
  await pass(30 * SECOND);
  async function playWithoutBob() {
    stack('TS 9D TH 8C');
    return [textOf(await press(alice, 'same-bet')), textOf(await press(alice, 'stand'))];
  }
  return { ...floor, playWithoutBob };
}

test('one who sits out keeps their last result in view, however many rounds pass', async () => {
  const { playWithoutBob } = await leaveBobBehind();
  for (let round = 0; round < 4; round++)
    for (const text of await playWithoutBob()) expect(text).toContain('**bob** broke even');
});

test('one who lost the seat finds their result, their balance and the way back, for ten minutes', async () => {
  const { playWithoutBob, pass } = await leaveBobBehind();
  await pass(20 * SECOND);
  expect((await playWithoutBob())[0]).toMatch(/\*\*bob\*\* missed two rounds/);
  for (let minute = 1; minute < 10; minute++) {
    await pass(LOST_SEAT_TOLD / 10);
    for (const text of await playWithoutBob())
      expect(text).toContain('**bob** broke even · balance 1,000\n-# **bob** lost the seat: tap **Same bet**');
  }
  await pass(LOST_SEAT_TOLD / 10);
  expect((await playWithoutBob()).join()).not.toContain('bob');
});

test('one who comes back by Join is no longer called absent, and is told to deal', async () => {
  const { playWithoutBob, pass, press, bob } = await leaveBobBehind();
  await pass(20 * SECOND);
  for (let round = 0; round < 2; round++) await playWithoutBob();
  const text = textOf(await press(bob, 'join'));
  expect(text).toContain('**bob**: press **Deal**');
  expect(text).not.toContain('lost the seat');
});

test("three players' cards stay in the text, from the deal until the next", async () => {
  const { deal, press, stack } = await openFloor();
  const players = ['Maximiliana', 'Christopher', 'Wolfgang'].map((name) => member(name));
  const CARDS = 'TS 9S 8S 6D TH 9H 8H TC KD';
  const texts = [textOf(await deal(CARDS, tens(...players)))];
  stack(CARDS);
  for (const action of ['stand', 'same-bet', 'stand'])
    for (const player of players) texts.push(textOf(await press(player, action)));
  for (const text of texts) expect(text).toMatch(/10♠\s10♥.*9♠\s9♥.*8♠\s8♥.*Dealer\*\*\s`6♦/s);
});

test('three newcomers read who is ready, and their balances', async () => {
  const { deal, press, alice, bob } = await openFloor();
  await deal(FOR_TWO, tens(alice));
  const view = await press(alice, 'stand');
  const [seat] = view.players;
  const players = [alice, bob, member('carol')].map(({ player, name }, index) => ({
    ...seat,
    ...{ player, name, stakes: [100], balance: 9900, beginner: true, ready: index === 0 },
  }));
  const clock = { ...view.clock, idle: false };
  expect(textOf({ ...view, results: null, clock, players })).toMatch(
    /alice\*\* bets 10, ready · balance 990.*carol\*\* bets 10 · balance 990/s,
  );
});

test('a newcomer among regulars gets the primer, and is told to deal', async () => {
  const { deal, press, stack, alice, bob } = await openFloor();
  await deal('AS 9D KH 8C');
  stack(FOR_TWO);
  expect(textOf(await press(bob, 'join'))).toMatch(/Faces count 10.*\*\*bob\*\*: press \*\*Deal\*\*/s);
  await press(alice, 'same-bet');
  expect(textOf(await press(bob, 'deal'))).toContain('Faces count 10');
});

test('first-timers read that their insurance is lost, whatever a neighbour does next', async () => {
  const { deal, press, alice, bob } = await openFloor();
  await deal('TS TD AD TH 7C 8C', tens(alice, bob));
  for (const who of [alice, bob]) await press(who, 'insure');
  const view = await press(alice, 'stand');
  expect(textOf(view)).toMatch(/insurance is lost.*takes a card/s);
  expect(JSON.stringify(partsOf(view))).not.toContain('insured');
});

test('a blackjack and an ordinary hand are asked one question', async () => {
  const { deal, alice, bob } = await openFloor();
  const view = await deal('AS TD AD KH 7C 8C', tens(alice, bob));
  expect(textOf(view)).toContain('Insurance, or even money?');
});

test('no move is bright while it is wrong for somebody', async () => {
  const { deal, press, alice, bob } = await openFloor();
  expect(brightOn(await deal('TS 4D 9D TH 5C 8C', tens(alice, bob)))).toEqual([]);
  expect(brightOn(await press(alice, 'stand'))).toEqual(['Hit']);
});

test('names are never made alike, in the text or on the plates', async () => {
  const { deal } = await openFloor();
  const players = ['Christopher Lee', 'Christopher Wu', 'Maximiliana Muster'].map((name) => member(name));
  const view = await deal('TS TS TS 9D 9H 8H 7H TC', tens(...players));
  expect(textOf(view)).toMatch(/\*\*Chr\w*…\w* ?Lee\*\*.*\*\*Chr\w*…\w* ?Wu\*\*.*\*\*Maxim\w*…\*\*/s);
  const plates = players.map(({ player }) => plateNameOf(english, sceneOf(view), player).short);
  expect(plates).toEqual(['Chr…Lee', 'Chr…Wu', undefined]);
});

test('two members of one name go by their usernames', async () => {
  const { deal } = await openFloor();
  const view = await deal(FOR_TWO, tens(member('Sam', { username: 'sam1' }), member('Sam', { username: 'sammy' })));
  expect(textOf(view)).toContain('Your turn: **sam1**, **sammy**.');
});

test("a lone player's result has six buttons, all of which work, and names the table's total", async () => {
  const { deal, press, stack, alice } = await openFloor();
  await deal('AS 9D KH 8C');
  stack('AS 9D KH 8C');
  const view = await press(alice, 'same-bet');
  const labels = buttonsOf(view).map(({ label, disabled }) => !disabled && label);
  expect(labels).toEqual(['Same bet', 'Half', 'Twice', 'Bet…', 'Join', 'Review']);
  expect(textOf(view)).toContain('**alice** won 150 · balance 1,300\n-# At this table: +300');
  expect(textOf(view)).not.toContain('In round');
});

test.each([
  ['insurance', 'TS 9S 8S AD TH 9H 8H 7C', 'won 10', 'lost 10'],
  ['insurance and even money', 'TS 9S AS AD TH 7H KH 7C', '+10', '−10'],
])("three players keep the last round's results in view when they are offered %s", async (_, cards, won, lost) => {
  const { deal, press, stack, table } = await openFloor();
  const players = ['Maximiliana', 'Christopher', 'Wolfgang'].map((name) => member(name));
  await deal('TS 9S 8S 9D TH TC 8H TC', tens(...players));
  stack(cards);
  for (const action of ['stand', 'same-bet']) for (const player of players) await press(player, action);
  expect(textOf(await table())).toContain(
    `Last round: **Maximi…** ${won}, **Christ…** broke even, **Wolfga…** ${lost}`,
  );
});

test('a crowded result gives the balances in one line', async () => {
  const { deal, press, pass, table, alice, bob } = await openFloor();
  const carol = member('carol');
  await deal('TS TS TS 9D 9H 9H 9H TC', tens(alice, bob, carol));
  for (const player of [alice, bob]) await press(player, 'stand');
  await pass(30 * SECOND);
  expect(textOf(await table()).replaceAll('\u00a0', ' ')).toContain(
    'Balances: **alice** 1,000 · **bob** 1,000 · **carol** 1,000',
  );
});
