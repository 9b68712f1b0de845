import { expect, test } from 'vitest';
import { openEvent } from './event.js';

test('500 enter and press all at once, and the next is turned away', async () => {
  const event = await openEvent({ entrants: 0, start: false, 'buy-in': '1' });
  const crowd = Array.from({ length: 501 }, (_, n) => event.guild.addMember(`member${n}`));
  const all = async (members, label) => {
    const seen = event.message().snapshot();
    const answers = await Promise.all(members.map((member) => member.press(seen, label).answered));
    await event.settle();
    return answers.map(({ shown }) => shown.text).filter((text) => !text.startsWith('✅'));
  };
  expect(await all(crowd, 'Enter')).toEqual([expect.stringContaining('full')]);
  await event.tap(event.mod, 'Start');
  event.stack('TS TD TH 9C');
  expect(await all(crowd.slice(0, 500), '100')).toEqual([]);
  expect(await all(crowd.slice(0, 500), 'Stand')).toEqual([]);
  expect(event.message().text).toContain('500 players stood on 20');
  await event.passReveal();
  // Stacked cards aren't those of the seed, so only a fair round can be verified.
  await all(crowd.slice(0, 500), '50');
  for (const label of ['No insurance', 'Stand']) {
    if (event.message().enabled.includes(label)) await all(crowd.slice(0, 500), label);
  }
  expect(await event.run(crowd[7], 'verify')).toContain('all 500 players');
}, 120_000);
