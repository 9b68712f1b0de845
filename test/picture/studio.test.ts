import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadImage } from '@napi-rs/canvas';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SCENES } from '../../scripts/gallery.scenes.mjs';
import { QUEUE_LIMIT, REST_MS, STUCK_AFTER_MS, Studio } from '../../src/picture/studio.js';
import { packagePath } from '../../src/runtime/package.js';
import { ManualClock } from '../support/manual-clock.js';

const scene = SCENES['one-play'];
const builtUrl = (file) => pathToFileURL(packagePath('dist/src', file)).href;
const REAL_WORKER = `import '${builtUrl('picture/worker.js')}';`;
const onMessage = (code) =>
  `import { parentPort } from 'node:worker_threads'; parentPort.on('message', () => { ${code} });`;

/** A studio whose thread runs that code, until it is rewritten. */
function open(code = REAL_WORKER) {
  const folder = mkdtempSync(join(tmpdir(), 'croupier-studio-'));
  const rewrite = (text) => writeFileSync(join(folder, 'worker.mjs'), text);
  rewrite(code);
  const clock = new ManualClock();
  const studio = new Studio(clock, join(folder, 'worker.mjs'));
  onTestFinished(async () => {
    await studio.close();
    rmSync(folder, { recursive: true });
  });
  return { studio, clock, rewrite, folder };
}

describe('the studio', { timeout: 30_000 }, () => {
  it('draws usual tables as JPEGs under 100 kB', async () => {
    const { studio } = open();
    studio.warm();
    for (const name of ['betting-0', 'betting-6', 'one-result', 'three-result', 'four-european', 'seven-play']) {
      const picture = await studio.table(SCENES[name], 1000);
      expect(picture).toMatchObject({ extension: 'jpg', contentType: 'image/jpeg' });
      expect(picture.data.toString('hex', 0, 3)).toBe('ffd8ff');
      expect(picture.data.length, name).toBeLessThan(100_000);
      expect((await loadImage(picture.data)).width).toBe(880);
    }
  });

  it('draws the charts', async () => {
    const { studio } = open();
    const chartOf = (move) => ({ dealer: ['2'], sections: [{ title: 'Hard', rows: [{ hand: '9', moves: [move] }] }] });
    const [hit, stand] = await Promise.all(
      ['hit', 'stand'].map((move) => studio.strategy(chartOf(move), 'Play', 'well')),
    );
    expect(hit.data.equals(stand.data)).toBe(false);
    expect((await loadImage((await studio.balances([100, 250])).data)).width).toBe(720);
    expect(await studio.balances([])).toBeUndefined();
  });

  it('sheds a flood, rests, and then draws again', async () => {
    const { studio, clock } = open();
    const flood = Array.from({ length: 500 }, () => studio.table(scene, 2000));
    expect(await Promise.race([flood[0], flood.at(-1)])).toBeUndefined();
    expect((await Promise.all(flood)).filter(Boolean)).toHaveLength(QUEUE_LIMIT + 1);
    expect(await studio.table(scene, 2000)).toBeUndefined();
    await clock.advance(REST_MS);
    expect(await studio.table(scene, 2000)).toBeDefined();
  });

  it("refuses at once what can't be drawn in time", async () => {
    const { studio } = open();
    expect(await studio.table(scene, 0)).toBeUndefined();
    const first = studio.table(scene, 2000);
    expect(await Promise.race([first, studio.table(scene, 5)])).toBeUndefined();
    expect(await first).toBeDefined();
  });

  it('gives up when the time runs out, and replaces a thread that is stuck', async () => {
    const { studio, clock, rewrite } = open(onMessage(''));
    const late = [studio.table(scene, 500), studio.table(scene, 400)];
    await clock.advance(500);
    expect(await Promise.all(late)).toEqual([undefined, undefined]);
    await clock.advance(STUCK_AFTER_MS);
    rewrite(REAL_WORKER);
    expect(await studio.table(scene, 500)).toBeDefined();
  });

  it("rejects a scene that can't be drawn, and draws the next as if nothing had happened", async () => {
    const { studio } = open();
    const before = await studio.table(scene, 1000);
    await expect(studio.table({ ...scene, names: null }, 1000)).rejects.toThrow(/drawing failed: .*null/);
    expect((await studio.table(scene, 1000)).data.equals(before.data)).toBe(true);
  });

  it('starts a new thread when one dies', async () => {
    const { studio, rewrite } = open(onMessage('process.exit(3)'));
    await expect(studio.table(scene, 1000)).rejects.toThrow('the drawing thread exited with code 3');
    rewrite(REAL_WORKER);
    expect(await studio.table(scene, 1000)).toBeDefined();
  });

  it('waits ever longer to retry a library that fails to load', async () => {
    const { studio, clock, rewrite } = open("import 'no-such-canvas';");
    await expect(studio.table(scene, 1000)).rejects.toThrow('no-such-canvas');
    for (const pause of [1000, 2000, 4000]) {
      await expect(studio.table(scene, 1000)).rejects.toThrow('no-such-canvas');
      await clock.advance(pause - 1);
      expect(await studio.table(scene, 1000)).toBeUndefined();
      await clock.advance(1);
    }
    rewrite(REAL_WORKER);
    expect(await studio.table(scene, 1000)).toBeDefined();
  });

  it('answers everyone when it closes', async () => {
    const { studio } = open(onMessage(''));
    const waiting = [studio.table(scene, 1000), studio.table(scene, 1000)];
    await studio.close();
    expect(await Promise.all([...waiting, studio.table(scene, 1000)])).toEqual([undefined, undefined, undefined]);
  });

  it('lets a picture in progress finish before its thread ends', async () => {
    const mark = "new URL('./finished', import.meta.url)";
    const { studio, folder } = open(`import { writeFileSync } from 'node:fs'; ${REAL_WORKER}
      process.on('exit', () => writeFileSync(${mark}, ''));`);
    await studio.table(scene, 1000);
    studio.table(scene, 1000);
    await studio.close();
    expect(existsSync(join(folder, 'finished'))).toBe(true);
  });

  it('keeps the canvas library off the main thread, and lets an idle process end', () => {
    const program = `
      import { createRequire } from 'node:module';
      import { Studio } from '${builtUrl('picture/studio.js')}';
      import '${builtUrl('picture/alt-text.js')}';
      import { systemClock } from '${builtUrl('runtime/clock.js')}';
      const picture = await new Studio(systemClock).table(${JSON.stringify(scene)}, 20_000);
      const loaded = Object.keys(createRequire(import.meta.url).cache).filter((file) => file.includes('canvas'));
      console.log(picture.extension, loaded.length);`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], { timeout: 25_000 });
    expect(String(output)).toBe('jpg 0\n');
  });
});
