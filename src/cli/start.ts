import { Worker } from 'node:worker_threads';
import { Fatal } from '../runtime/fatal.js';
import { packagePath } from '../runtime/package.js';
import type { Ending } from './bot-thread.js';

/**
 * V8 sizes a heap by the machine, and on a large one lets garbage grow to several times what is in use. A thread's
 * limits are the one way to say otherwise that holds however Node.js was started, so the bot runs in a thread. A
 * young generation of half this size saves 15 MB of memory, and adds about a tenth to the CPU of a press.
 */
const HEAP = { maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb: 512 };

const OUT_OF_MEMORY = 'the bot outgrew its heap. Raise that with NODE_OPTIONS=--max-old-space-size=4096, or add shards';

const STOP_EVENTS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect'];

const HOW_TO_GO_LIVE =
  "To go live, copy .env.example to .env, put your bot's token in DISCORD_TOKEN, and start again (see the README).";

/** Runs the bot until this process is asked to stop, or the process that started it with a channel is gone. */
function runBot(): Promise<Ending> {
  const thread = new Worker(packagePath('dist/src/cli/bot-thread.js'), { resourceLimits: HEAP });
  let stopAsked = false;
  const stop = (): void => {
    stopAsked = true;
    thread.postMessage('stop');
  };
  for (const event of STOP_EVENTS) process.on(event, stop);
  return new Promise<Ending>((resolve, reject) => {
    let ending: Ending = { fatal: 'the bot ended without a reason' };
    thread.on('error', (error: NodeJS.ErrnoException) =>
      reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new Fatal(OUT_OF_MEMORY) : error),
    );
    thread.on('exit', () => resolve(stopAsked && ending === 'no-token' ? 'stopped' : ending));
    thread.on('message', (message: Ending) => {
      ending = message;
    });
  }).then((ending) => {
    // The playground listens for itself.
    if (ending === 'no-token') for (const event of STOP_EVENTS) process.off(event, stop);
    return ending;
  });
}

export async function start(): Promise<void> {
  const ending = await runBot();
  if (ending === 'stopped') process.exit(0);
  if (ending !== 'no-token') throw new Fatal(ending.fatal);
  console.log(
    `There is no DISCORD_TOKEN, so this is the playground: the real bot, in your browser.\n${HOW_TO_GO_LIVE}\n`,
  );
  return (await import('./playground.js')).playground({});
}
