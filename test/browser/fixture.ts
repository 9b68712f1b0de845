import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { launchBrowser, launchPlayground } from './launch.mjs';
import { Tab } from './tab.mjs';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'croupier-page-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A playground that ends with the test, which fails if the bot logged an error or broke one of Discord's limits. */
export async function startPlayground(folder = scratchFolder(), options = {}) {
  const playground = await launchPlayground(folder, options);
  onTestFinished(async () => {
    await playground.stop();
    expect(playground.output()).not.toMatch(/The local Discord objects|"level":[56]0/);
  });
  return playground;
}

/** Returns the function that opens a tab. The test fails if a tab's script did. */
export async function startBrowser() {
  const browser = await launchBrowser();
  const tabs = [];
  onTestFinished(async () => {
    await browser.close();
    expect(tabs.flatMap((tab) => tab.errors)).toEqual([]);
  });
  return async (url, member, options) => {
    tabs.push(await Tab.open(browser, url, member, options));
    return tabs.at(-1);
  };
}

/** Waits for an element's text to match. */
export const reads = (locator) => expect.poll(() => locator.innerText());
