import { expect, test } from 'vitest';
import { Keys } from '../../../src/store/keys.js';
import { member, newId, openFloor, refusalOf } from '../../support/casino.js';

test('a banned holder of the moderator role can put up no prize', async () => {
  const { casino, configure, by, done, mod } = await openFloor();
  const role = newId();
  const deputy = member('deputy', { roles: [role] });
  await configure({ moderatorRole: role });
  await done(casino.tournaments.open(by(deputy, newId()), { prize: '500', token: 'unused' }));
  await done(casino.exclusions.ban(by(mod), deputy));
  const refusal = await refusalOf(casino.tournaments.open(by(deputy), { prize: '500', token: 'unused' }));
  expect(refusal.code).toMatch(/^banned/);
});

test.each(['chips', 'points'])("in a season of %s, only a moderator's free tournament is logged", async (rankBy) => {
  const { casino, configure, by, done, mod, alice, db, server } = await openFloor();
  await configure({ rankBy });
  await done(casino.tournaments.open(by(mod), { token: 'unused' }));
  await done(casino.tournaments.open(by(alice, newId()), { token: 'unused' }));
  const entries = (await db.hvals(new Keys(server).entry(0).key)).map((text) => JSON.parse(text));
  expect(entries.filter(({ action }) => action === 'tournament')).toHaveLength(1);
});
