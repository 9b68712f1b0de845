import { expect, test } from 'vitest';
import { BALANCES_EVERY } from '../../../src/casino/ledger/balances-job.js';
import { SECOND } from '../../../src/runtime/clock.js';
import { newId } from '../../support/casino.js';
import { asHost } from '../../support/stored.js';
import { openArena } from '../tournaments/arena.js';

const WIN = 'TS TD TH 9C';

/** Alice has won 100, and is still seated. */
async function afterWin() {
  const arena = await openArena();
  await arena.press(arena.alice, 'stand', await arena.deal(WIN));
  return Object.assign(arena, { shown: async () => (await arena.table()).players[0].balance / 10 });
}

test.each([
  ['a moderator', 5, ({ setBalance, alice }) => setBalance(alice, 5)],
  ['/daily', 1350, ({ casino, by, alice }) => casino.wallets.claimDaily(by(alice))],
  ['a removal', 1000, ({ casino, by, mod, alice }) => casino.moderation.remove(by(mod), alice)],
  [
    'a payment',
    1130,
    ({ configure, pay, alice, bob }) => configure({ payments: true }).then(() => pay(bob, alice, 30)),
  ],
  ['a round at another table', 1150, ({ playRound, alice }) => playRound(alice, 50, WIN, newId())],
])('the table shows the balance that %s leaves', async (_, balance, change) => {
  const arena = await afterWin();
  await change(arena);
  await arena.pass(BALANCES_EVERY);
  expect(await arena.shown()).toBe(balance);
});

test('it follows every round elsewhere, and not just the first', async () => {
  const { playRound, alice, shown } = await afterWin();
  for (const channel of [newId(), newId()]) await playRound(alice, 50, WIN, channel);
  expect(await shown()).toBe(1200);
});

test('it follows a buy-in in another channel, and its refund', async () => {
  const { casino, by, done, pass, shown, alice, bob, mod } = await afterWin();
  const view = await casino.tournaments.open(by(mod, newId()), { buyIn: '200', token: 'token' });
  const [seen, answerer] = [
    { tournament: view.id, step: 0 },
    { application: '1', token: 'token', locale: 'en' },
  ];
  for (const who of [alice, bob]) await casino.tournaments.enter(by(who, view.channel), seen, answerer);
  await done(casino.tournaments.start(by(mod, view.channel), seen));
  await pass(BALANCES_EVERY);
  expect(await shown()).toBe(900);
  await casino.tournaments.director.cancel(view, 'moderator');
  await pass(BALANCES_EVERY);
  expect(await shown()).toBe(1100);
});

test("another process's change is shown after the next sweep", async () => {
  const { redis, server, alice, pass, shown } = await afterWin();
  const change = { player: alice.id, how: 'add', amount: 10 };
  await asHost(redis, (casino) => casino.outside.balances.writeAsHost(server, change));
  await pass(40 * SECOND);
  expect(await shown()).toBe(1101);
});

test("a change to somebody else's balance leaves a table alone, and one who leaves has their bet back", async () => {
  const { open, press, table, setBalance, pass, alice, bob } = await afterWin();
  const { version } = (await open(alice, { stakes: [100] })).view;
  await setBalance(bob, 5);
  await pass(BALANCES_EVERY);
  expect((await table()).version).toBe(version);
  await setBalance(alice, 5);
  await pass(BALANCES_EVERY);
  expect((await press(alice, 'leave')).results.players[0].balance).toBe(1050);
});
