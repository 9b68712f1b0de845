// Gets a clone ready, with nothing but Node.js: `node scripts/setup.mjs start|test|build|prepare`.
import { existsSync, realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, isBuilt } from './setup/build.mjs';
import { areInstalled, install } from './setup/dependencies.mjs';

const OLDEST_NODE = [20, 19];

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if ((major - OLDEST_NODE[0] || minor - OLDEST_NODE[1]) >= 0) return;
  throw new Error(`Node.js ${OLDEST_NODE.join('.')} or later is needed, and this is ${process.versions.node}.`);
}

function installAndBuild({ always = false } = {}) {
  if (!areInstalled({ dev: true })) install();
  if (always || !isBuilt()) build();
}

/** True in a plain `npm install` or `npm ci` here, as against a pack, a link, or an install from elsewhere. */
function isOwnInstall() {
  const { npm_command: command, npm_config_global: global, INIT_CWD: from = '.' } = process.env;
  return ['install', 'ci'].includes(command) && global !== 'true' && realpathSync(from) === process.cwd();
}

const TASKS = {
  // A host may have built and then pruned the development tools.
  start: () => (isBuilt() && areInstalled({ dev: false })) || installAndBuild(),
  test: () => installAndBuild(),
  build: () => installAndBuild({ always: true }),
  // Adding a dependency must work on code that doesn't compile yet, and --omit=dev must be obeyed.
  prepare: () => isOwnInstall() || installAndBuild(),
};

try {
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  checkNode();
  // The packed package comes built, without its sources.
  if (existsSync('tsconfig.json')) TASKS[process.argv[2]]();
} catch (error) {
  console.error(`croupier: ${error.message}`);
  process.exit(1);
}
