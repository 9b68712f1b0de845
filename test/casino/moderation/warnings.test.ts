import { expect, test } from 'vitest';
import { openRoom } from '../../support/room.js';

test('the questions before an erasure and a break name what they cost in the club', async () => {
  const { run, alice } = await openRoom();
  expect(await run(alice, 'forget-me')).toContain('points, badges, streaks');
  expect(await run(alice, 'break', { duration: 'day' })).toContain('/challenge');
});
