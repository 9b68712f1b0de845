// Starts the playground and Chromium, for the browser tests and the screenshot.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const MAIN = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => BROWSERS.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM_PATH to its program.');
  return chromium.launch({ executablePath });
}

/** Runs in `folder`, away from any .env, and keeps its data there. Rejects with the output if it ends early. */
export async function launchPlayground(folder, { args = ['playground', '--port', '0'], env = {} } = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    cwd: folder,
    // A script presses faster than the flood limit allows a person to.
    env: { ...process.env, DISCORD_TOKEN: '', DATA_DIR: folder, FLOOD_LIMIT: '0', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  // The bot shares these pipes, so they close only when it has ended too.
  const closed = once(child, 'close');
  let output = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (data) => {
        output += data;
        const address = output.match(/playground is at (\S+)\n/);
        if (address) resolve(address[1]);
      });
    }
    closed.then(() => reject(new Error(output)));
  });
  return {
    url,
    output: () => output,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
