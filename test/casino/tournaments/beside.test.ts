import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/runtime/clock.js';
import { refusalOf } from '../../support/casino.js';
import { openArena } from './arena.js';

const ANSWERER = { application: '1', token: 'token', locale: 'en' };

/** The channel's first tournament is a day away. Those that open beside it are started at once. */
async function openBeside(count) {
  const arena = await openArena();
  const { casino, by, done, alice, bob, mod } = arena;
  await arena.invite({ startsIn: 24 * 60 });
  const views = [];
  while (views.length < count) views.push(await arena.invite({ startsIn: 20 * (views.length + 1) }));
  for (const { id, channel } of views) {
    const seen = { tournament: id, step: 0 };
    for (const who of [alice, bob]) await casino.tournaments.enter(by(who, channel), seen, ANSWERER);
    await done(casino.tournaments.start(by(mod, channel), seen));
  }
  return Object.assign(arena, { views, cancel: (view) => casino.tournaments.director.cancel(view, 'moderator') });
}

test('no table opens until the last of the tournaments in play has ended', async () => {
  const { views, cancel, open, carol } = await openBeside(2);
  await cancel(views[0]);
  expect((await refusalOf(open(carol))).code).toBe('tournament-has-channel');
  await cancel(views[1]);
  expect((await open(carol)).view.closed).toBeNull();
});

test('two that end at the same moment free the channel', async () => {
  const { views, cancel, open, carol } = await openBeside(2);
  await Promise.all(views.map(cancel));
  expect((await open(carol)).view.closed).toBeNull();
});

test('one that everybody quits before the first deal frees the channel', async () => {
  const { casino, views, by, done, open, pass, alice, bob, carol } = await openBeside(1);
  const { id, channel, step } = (await casino.tournaments.read(views[0])).view;
  for (const who of [alice, bob]) {
    await done(casino.tournaments.press(by(who, channel), { action: 'withdraw' }, { tournament: id, step }, ANSWERER));
  }
  await pass(MINUTE);
  expect((await open(carol)).view.closed).toBeNull();
});
