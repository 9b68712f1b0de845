import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/runtime/clock.js';
import { openRoom } from '../../support/room.js';
import { openEvent } from '../tournaments/event.js';
import { keyOf, played, recordCards, SOFT_17_STOOD, storeRound, TWENTY_STOOD } from './records.js';

describe('/review', { timeout: 60_000 }, () => {
  test("finds a player's rounds among everyone's, and splits their result", async () => {
    const room = await openRoom({ pictures: true });
    const { alice, bob } = room;
    expect(await room.run(alice, 'review')).toContain('/practice');
    await storeRound(room, 3, alice, SOFT_17_STOOD);
    await storeRound(room, 120, bob, TWENTY_STOOD);
    await storeRound(room, 130, alice, played('TS 9H TD TC', 'hit', 'hit'));
    await storeRound(room, 150, alice, TWENTY_STOOD);

    const review = await room.ask(alice, 'review');
    expect(review.ephemeral).toBe(true);
    expect(review.files).toHaveLength(1);
    expect(review.text).toContain('Your last 2 rounds');
    expect(review.text).toContain('**50% best moves**: 1 of 2 decisions');
    expect(review.text).toContain('**+10,000 chips**: house edge −47.9, mistakes −586.2, luck +10,634.1');
    expect(review.text).toContain(
      '`A♠ 6♦` soft 17 against `6♥` · round 3\nYou chose Stand. **Hit** is better by 586.2',
    );

    expect(await room.run(alice, 'review', { round: 150 })).toMatch(/Your round 150.*100% best.*Stand was best/s);
    expect(await room.run(alice, 'review', { round: 120 })).toContain('You had no hand in round 120');
    expect(await room.run(alice, 'review', { round: 130 })).toContain('damaged');
    expect(await room.run(alice, 'review', { round: 151 })).toContain('no record of round 151');
    await room.skip(7 * DAY);
    expect(await room.run(alice, 'review')).toContain('no round here in the last seven days');
  });

  test("shows the clock's moves as that, and excuses what the player couldn't afford", async () => {
    const room = await openRoom();
    const { alice } = room;
    const eleven = '6S 6H 5D TC TS 9S';
    await room.deal(eleven, [[alice, 600]]);
    expect(await room.run(alice, 'review', { round: 1 })).toContain('no record of round 1');
    await room.press(alice, 'Hit');
    await recordCards(room, 1, eleven);
    const short = await room.run(alice, 'review');
    expect(short).toMatch(/100% best.*mistakes 0,.*Hit was the best that you could afford/s);

    const elsewhere = room.guild.addChannel();
    await room.deal(SOFT_17_STOOD.cards, [[alice, 100]], {}, elsewhere);
    await room.pass(5 * MINUTE);
    await recordCards(room, 3, SOFT_17_STOOD.cards);
    expect(await room.run(alice, 'review', { round: 3 })).toContain('The clock chose Stand. **Hit** is better by 11.7');
    expect(await room.run(alice, 'review')).toMatch(
      /last 2 rounds.*1 of 1 decision.*clock made one move.*−11\.7.*No mistakes/s,
    );
  });

  test("a tournament's rounds wait until it is over, and its chips are kept apart", async () => {
    const event = await openEvent({ entrants: 2 });
    const { alice, bob } = event;
    await event.round('win', '100', '50');
    await recordCards(event, 1, 'TS TD TH 9C');
    expect(await event.run(alice, 'review', { round: 1 })).toContain('once the tournament is over');
    expect(await event.run(alice, 'review')).toContain('no round here');

    await event.round('win', '100', '50');
    event.stack('6S 6D 5H TC 9S');
    await event.step('100', '50');
    await event.step('Stand', null);
    await event.pass(15 * SECOND);
    await recordCards(event, 2, 'TS TD TH 9C');
    await recordCards(event, 3, '6S 6D 5H TC 9S');
    const review = await event.run(alice, 'review');
    expect(review).toMatch(
      /2 of 3.*\+300 in tournament stacks.*round 3, in a tournament\nYou chose Stand. \*\*Double/s,
    );
    expect(review).not.toContain('chips**');
    expect(await event.run(bob, 'review', { round: 3 })).toContain('The clock chose Stand');
  });

  test("a podium's review is of that tournament, with its rounds counted from 1", async () => {
    const event = await openEvent({ entrants: 2, start: false });
    const { alice, carol, mod } = event;
    await event.db.hset(keyOf(event, 'main'), 'rounds', '40');
    await storeRound(event, 40, alice, SOFT_17_STOOD);
    await event.tap(mod, 'Start');
    await event.aliceWins();
    await recordCards(event, 41, 'TS TD TH 9C');
    await recordCards(event, 42, '6S 6D 5H TC 9S');
    await recordCards(event, 43, 'TS TD TH 9C');
    const podium = event.channel.posts.at(-1);
    const review = await event.press(alice, 'Review my play', podium);
    expect(review).toMatch(/Your tournament.*2 of 3 decisions.*against `6♦` · round 2\n/s);
    expect(review).not.toContain('soft 17');
    expect(await event.press(carol, 'Review my play', podium)).toContain('no hand of yours in that tournament');
  });

  test('a long review has pages, which hold every mistake once', async () => {
    const room = await openRoom({ pictures: true });
    const { alice } = room;
    for (let number = 1; number <= 12; number++) await storeRound(room, number, alice, SOFT_17_STOOD);
    const review = await room.ask(alice, 'review');
    const listed = () => [...review.text.matchAll(/· round (\d+)/g)].map(([, round]) => Number(round));
    expect([listed(), review.enabled]).toEqual([
      [12, 11, 10],
      ['Next', 'Practise these'],
    ]);
    await room.press(alice, 'Next', review);
    expect([listed(), review.files.length]).toEqual([[9, 8, 7, 6, 5, 4], 0]);
    await room.press(alice, 'Next', review);
    expect([listed(), review.enabled]).toEqual([
      [3, 2, 1],
      ['Previous', 'Practise these'],
    ]);
    expect(review.text).toContain('Page 3 of 3');
    await room.press(alice, 'Previous', review);
    await room.press(alice, 'Previous', review);
    expect([listed(), review.files.length]).toEqual([[12, 11, 10], 1]);
  });

  test('the rounds of a tournament that was lost wait for nothing, not even for the next', async () => {
    const event = await openEvent({ entrants: 2, room: { expectErrors: true } });
    await event.round('win', '100', '50');
    await recordCards(event, 1, 'TS TD TH 9C');
    await event.db.hset(keyOf(event, 'main'), `tournament:${event.channel.id}`, '{"half');
    await event.pass(15 * SECOND);
    await event.run(event.mod, 'tournament');
    await event.step('Enter', 'Enter');
    await event.tap(event.mod, 'Start');
    expect(await event.run(event.alice, 'review', { round: 1 })).toContain('Stand was best');
  });

  test('keeps a list of 50 rounds, which expires and goes with /forget-me', async () => {
    const room = await openRoom();
    const { alice, db } = room;
    const list = keyOf(room, `rounds:${alice.id}`);
    await db.hset(keyOf(room, 'main'), 'rounds', '60');
    for (let number = 1; number <= 60; number++) {
      await storeRound(room, number, alice, TWENTY_STOOD);
      await db.zadd(list, number, number);
    }
    await room.deal(SOFT_17_STOOD.cards);
    await room.press(alice, 'Stand');
    await recordCards(room, 61, SOFT_17_STOOD.cards);
    expect(await db.zrange(list, 0, -1)).toEqual(Array.from({ length: 50 }, (_, index) => String(12 + index)));
    expect(await db.pttl(list)).toBeGreaterThan(6 * DAY);
    expect(await room.press(alice, 'Review')).toMatch(/last 50 rounds.*49 of 50.*round 61/s);

    await room.press(alice, 'Confirm', await room.ask(alice, 'forget-me'));
    expect(await db.exists(list)).toBe(0);
    expect(await room.run(alice, 'review')).toContain('no round here');
  });

  test("a flood is turned away at its bound, and another server's Hint doesn't wait for it", async () => {
    const room = await openRoom({ ownThreads: true });
    const { alice, guild, channel, discord } = room;
    const crowd = Array.from({ length: 20 }, (_, index) => guild.addMember(`member${index}`));
    const seats = [alice, ...crowd].map(({ id }) => ({ player: id, bets: [10] }));
    const moves = seats.map(({ player }) => ({ player, move: 'stand' }));
    for (let number = 1; number <= 50; number++) {
      await storeRound(room, number, alice, played('TS 6H 2D TC 9S'), { deal: 'shared', seats, moves });
    }
    for (const { id } of crowd) await room.db.hset(keyOf(room, `last-round:${id}`), 'value', '50');

    const other = discord.addGuild();
    const [dave, there] = [other.addMember('dave'), other.addChannel()];
    await room.settle();
    const table = await room.deal('TS 9D 6H 7C', [[dave, 100]], {}, there);
    const done = [];
    const flood = crowd.map((member) => room.ask(member, 'review', {}, channel).then(({ text }) => done.push(text)));
    const hint = await dave.press(table, 'Hint').reply();
    const reviewedBefore = done.filter((text) => text.includes('Your last')).length;
    await Promise.all(flood);
    expect(hint.text).toContain('Best move');
    expect(reviewedBefore).toBeLessThan(14);
    expect(done.filter((text) => text.includes('still working on other reviews'))).toHaveLength(6);
  });
});
