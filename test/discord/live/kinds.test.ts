import { describe, expect, test } from 'vitest';
import { resolving } from '../../../src/casino/posts/post.js';
import { closeTable } from '../../../src/casino/tables/lifecycle.js';
import { MINUTE } from '../../../src/runtime/clock.js';
import { tournamentPostSchema } from '../../../src/store/schemas/tournament.js';
import { openStage } from './stage.js';
import { liveSuite, postingSuite } from './suite.js';

describe('a table', () =>
  liveSuite({
    name: 'table',
    opened: /alice\*\* bets 10/,
    changed: /\*\*bob\*\*/,
    ended: /a moderator ended it/,
    async open({ by, alice, place }, { casino, live }) {
      await casino.tables.open(by(alice), { choice: {} });
      live.table.refresh(place);
    },
    async change({ by, bob, place }, { casino, live }) {
      await casino.tables.open(by(bob), { choice: {}, stakes: ['20'] });
      live.table.refresh(place);
    },
    end: ({ place }, { casino }) => casino.repository.change(place, (tx) => closeTable(tx, 'moderator')),
  }));

describe('a tournament', () =>
  liveSuite({
    name: 'tournament',
    opened: /Tournament|tournament/,
    changed: /bob/,
    ended: /A moderator cancelled/,
    async open({ by, mod }, { casino, live }) {
      const view = await casino.tournaments.open(by(mod), { startsIn: 10, token: 'unused' });
      await casino.tournaments.posts.change(view, resolving('unused', undefined));
      live.tournament.refresh(view);
    },
    async change({ by, bob, place }, { casino, live }) {
      const { view } = await casino.tournaments.read(place);
      await casino.tournaments.enter(by(bob), { tournament: view.id }, { application: '1', token: '', locale: 'en' });
      live.tournament.refresh(place);
    },
    end: ({ place }, { casino }) => casino.tournaments.director.cancel(place, 'moderator'),
  }));

describe("a season's podium", () => {
  async function open({ alice, place, clock }, { casino }, stored = {}) {
    const { server, channel } = place;
    await casino.repository.transactions.run({ server, queue: 'test' }, ({ transaction, keys }) => {
      const places = [{ rank: 1, score: 50, member: alice }];
      const unposted = [{ number: 1, channel, ...stored }];
      transaction.set(keys.podium(1), { number: 1, endedAt: clock.now(), places });
      transaction.set(keys.seasons(), { ended: 1, unfiled: [], holders: [], unposted });
    });
    casino.upkeep.followUp(server);
  }
  postingSuite({ name: 'podium', opened: /Season 1.*alice/s, open });

  test('that format 2 had posted without recording it is found, and not posted again', async () => {
    const stage = await openStage();
    const triedAt = stage.clock.now();
    const body = { flags: 1 << 15, components: [{ type: 10, id: 7_000_001, content: 'Season 1' }] };
    await stage.first.api.asBot('POST', `/channels/${stage.channel.id}/messages`, { body });
    stage.clock.jump(5 * MINUTE);
    await open(stage, stage.first, { triedAt });
    await stage.settle();
    expect(stage.texts()).toEqual([expect.stringMatching(/Season 1.*alice/s)]);
  });

  test('is posted by the other process, if the one that ended the season is killed', async () => {
    const stage = await openStage();
    await stage.start();
    const mend = stage.fail(['sendMessage'], 503);
    await open(stage, stage.first);
    await stage.settle();
    stage.first.kill();
    mend();
    await stage.pass(2 * MINUTE);
    expect(stage.texts()).toEqual([expect.stringMatching(/Season 1.*alice/s)]);
  });
});

test("a tournament's post of format 2 is read with its one pending message, or none", () => {
  const pendingOf = (pending) => tournamentPostSchema.parse({ message: '1', retired: [], pending, called: 0 }).pending;
  const pending = { token: 'token', at: 5, nonce: '1' };
  expect([pendingOf(pending), pendingOf(null)]).toEqual([[pending], []]);
});
