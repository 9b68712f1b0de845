import { expect, onTestFinished, test } from 'vitest';
import { Availability } from '../../../src/casino/availability.js';
import { fairShuffler } from '../../../src/casino/shuffler.js';
import { TableRepository } from '../../../src/casino/tables/repository.js';
import { Tables } from '../../../src/casino/tables/tables.js';
import { Transactions } from '../../../src/casino/transactions.js';
import { connect } from '../../../src/store/connection.js';
import { Store } from '../../../src/store/store.js';
import { ManualClock } from '../../support/manual-clock.js';
import { startRedis } from '../../support/redis.js';

const PLAYERS = [...'1234567'];

/** Tables on a real Redis, whose round trips are counted: commands that are in flight together make one. */
async function countedTables(cards) {
  const server = await startRedis();
  const redis = await connect({ url: server.url, cluster: false });
  onTestFinished(() => {
    redis.disconnect();
    return server.stop();
  });
  let [inFlight, trips, requests] = [0, 0, 0];
  const send = redis.sendCommand.bind(redis);
  redis.sendCommand = (command, ...rest) => {
    if (inFlight++ === 0) trips++;
    command.promise.then(() => inFlight--);
    return send(command, ...rest);
  };
  const clock = new ManualClock();
  const shuffler = { ...fairShuffler, shoe: () => (position) => cards[position] };
  const transactions = new Transactions(new Store(redis), clock, new Availability(clock));
  const tables = new Tables(new TableRepository(transactions, shuffler));
  const from = (player) => ({
    id: `r${++requests}`,
    server: '1',
    channel: '2',
    caller: { player, name: player, username: player },
  });
  const opened = await tables.open(from('1'), { choice: { preset: 'lux', pace: 'in-turn' }, token: 'secret-token' });
  let { view } = opened;

  async function press(player, action) {
    const seen = {
      table: view.id,
      round: view.number,
      decisions: view.round?.seats.map((seat) => seat.decisions) ?? [],
    };
    trips = 0;
    const pressed = await tables.press(from(player), { action }, seen);
    view = pressed.view;
    return { trips, ...pressed };
  }
  return { press, opened };
}

test('each press at a full table waits for Redis twice', async () => {
  const { press } = await countedTables([
    ...Array(7).fill('5S'),
    'TD',
    ...Array(7).fill('6S'),
    '9D',
    ...Array(7).fill('TS'),
  ]);
  const presses = [];
  for (const player of PLAYERS.slice(1)) presses.push(await press(player, 'join'));
  for (const action of ['deal', 'double', 'same-bet']) {
    for (const player of PLAYERS) presses.push(await press(player, action));
  }
  expect(presses.map(({ trips }) => trips)).toEqual(Array(27).fill(2));
  expect(presses[19].events.filter(({ kind }) => kind === 'payout')).toEqual(
    PLAYERS.map((player) => ({ kind: 'payout', player, on: 'win', net: 200 })),
  );
});

test('the public view holds no token while a post is pending', async () => {
  const { opened } = await countedTables([]);
  expect(opened.view.post).toEqual({ message: null, settled: false });
  expect(JSON.stringify(opened)).not.toContain('secret-token');
});
