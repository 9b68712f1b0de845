import { expect, onTestFinished, test, vi } from 'vitest';
import { Liveness } from '../../../src/discord/connection/liveness.js';
import { SECOND } from '../../../src/runtime/clock.js';
import { ManualClock } from '../../support/manual-clock.js';

function watch(sendHeartbeat = vi.fn(async () => {})) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [clock, silences] = [new ManualClock(), []];
  const liveness = new Liveness(sendHeartbeat, clock, (silent) => silences.push(silent));
  return { clock, silences, sendHeartbeat, liveness };
}

test('one heartbeat serves every deadline that came before it, for a second', async () => {
  const { liveness, clock, sendHeartbeat } = watch();
  const checks = [liveness.check(0), liveness.check(0)];
  liveness.acknowledged();
  expect(await Promise.all([...checks, liveness.check(0)])).toEqual([true, true, true]);
  expect([sendHeartbeat.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
  clock.jump(SECOND / 2);
  expect(await liveness.check(SECOND / 2)).toBe(true);
  clock.jump(SECOND);
  void liveness.check(5 * SECOND);
  expect(sendHeartbeat).toHaveBeenCalledTimes(2);
});

test('a deadline waits for the next heartbeat, since the connection may have gone silent just before it', async () => {
  const { liveness, clock, sendHeartbeat } = watch();
  liveness.acknowledged();
  clock.jump(600);
  const check = liveness.check(0);
  await vi.advanceTimersByTimeAsync(399);
  expect(sendHeartbeat).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1 + 5 * SECOND);
  expect([await check, sendHeartbeat.mock.calls.length]).toEqual([false, 1]);
});

test.each([
  ['goes unanswered', async () => {}],
  ["can't be sent", () => Promise.reject(new Error('not connected'))],
])('a heartbeat that %s means silence, until Discord acknowledges one', async (_, send) => {
  const { liveness, silences } = watch(send);
  const check = liveness.check(0);
  await vi.advanceTimersByTimeAsync(5 * SECOND);
  expect([await check, await liveness.check(0), silences]).toEqual([false, false, [true]]);
  liveness.acknowledged();
  expect([await liveness.check(0), silences]).toEqual([true, [true, false]]);
});

test('a connection that closes ends the check', async () => {
  const { liveness } = watch();
  const check = liveness.check(0);
  liveness.end();
  expect([await check, vi.getTimerCount()]).toEqual([false, 0]);
});
