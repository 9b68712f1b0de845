import { expect, test } from 'vitest';
import { Witness } from './witness.js';

const AWAY = "I can't reach the place where the chips are kept, so nothing was changed.";
const STALE = 'That button was for an earlier moment.';

test.each([
  { text: AWAY, repeated: true, fault: undefined, verdict: 'unknown' },
  { text: AWAY, repeated: false, fault: 'redis', verdict: 'refused' },
  { text: STALE, repeated: true, fault: 'redis', verdict: 'unknown' },
  { text: STALE, repeated: true, fault: 'frozen', verdict: 'unknown' },
  { text: STALE, repeated: true, fault: undefined, verdict: 'refused' },
])('only a second delivery may apply what was refused without a receipt: %j', async (row) => {
  const witness = new Witness();
  if (row.fault) await witness.during(row.fault, Promise.resolve());
  const original = { ephemeral: true, buttons: [], cause: { id: '1' }, text: row.text };
  const interaction = { id: '1', token: 'a', original, followUps: [], outcome: { type: 4, shown: original } };
  await witness.follow(interaction, { repeated: row.repeated });
  witness.judge(0);
  expect(witness.deeds[0].verdict).toBe(row.verdict);
});
