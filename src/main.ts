#!/usr/bin/env node
import { Command } from 'commander';
import { Fatal } from './runtime/fatal.js';
import { keepHeapsSmall } from './runtime/heap.js';
import { packageVersion } from './runtime/package.js';

const version = packageVersion();

const RULES_HELP = 'classic, lux, vegas, european, or JSON such as {"preset":"lux","decks":2}';

// Each command loads its own code, so that `croupier replay` doesn't wait for discord.js.
const program = new Command('croupier').description('Multiplayer blackjack for Discord').version(version);

program
  .command('start')
  .description('run the bot with the settings in .env, or the playground if there is no DISCORD_TOKEN')
  .option('--port <port>', "the port of the playground's page, or 0 for any free one")
  .hook('preAction', keepHeapsSmall)
  .action(async (options) => (await import('./cli/start.js')).start(options));

program
  .command('playground')
  .description('try the bot in a browser, without a Discord application')
  .option('--port <port>', 'the port of the page, or 0 for any free one')
  .action(async (options) => (await import('./cli/playground.js')).playground(options));

program
  .command('replay')
  .description('play round records through the engine')
  .argument('<file>', 'a JSON file with one round record, or an array of them')
  .option('--review', 'judge each decision, and split each result into house edge, mistakes and luck')
  .option('--json', 'answer in JSON')
  .action(async (file, options) => (await import('./cli/replay.js')).replay(file, options));

program
  .command('odds')
  .description("print a rule set's house edge and strategy chart, or the worth of each move on one hand")
  .option('--rules <rules>', RULES_HELP, 'classic')
  .option('--gone <cards>', 'the cards that have left the shoe before this round, such as "5 6 K 2"')
  .option('--hand <cards>', "the player's cards, such as T,6")
  .option('--dealer <card>', "the dealer's open card, such as T")
  .option('--json', 'answer in JSON')
  .action(async (options) => (await import('./cli/odds.js')).odds(options));

program
  .command('simulate')
  .description('play the best moves through the engine and measure the house edge')
  .option('--rules <rules>', RULES_HELP, 'classic')
  .option('--rounds <count>', 'how many rounds to play', '1000000')
  .option('--seed <seed>', 'any text; the same seed gives the same result')
  .option('--threads <count>', 'how many cores to use (default: all)')
  .option('--json', 'answer in JSON')
  .action(async (options) => (await import('./cli/simulate.js')).simulate(options));

program
  .command('doctor')
  .description('check the settings, Discord and Redis, and say how to mend what is wrong')
  .option('--channel <id>', "also check the bot's permissions there, and post, edit and delete a table")
  .action(async (options) => (await import('./cli/doctor.js')).doctor(options));

program
  .command('audit')
  .description("check every server's books; safe while the bot runs")
  .action(async () => (await import('./cli/audit.js')).audit());

program
  .command('repair')
  .description('mend what the audit finds, keeping a copy of each damaged value for a week')
  .action(async () => (await import('./cli/repair.js')).repair());

program
  .command('backup')
  .description('save the casino to one file; safe while the bot runs')
  .argument('<file>', 'where to save it, or - for the standard output')
  .action(async (file) => (await import('./cli/backup.js')).backup(file));

program
  .command('restore')
  .description('load a backup, refund the rounds that were open, and audit')
  .argument('<file>', 'the backup, or - for the standard input')
  .option('--overwrite', 'replace the casino that is there')
  .action(async (file, options) => (await import('./cli/restore.js')).restore(file, options));

program
  .command('forget')
  .description('erase a member from every server, as /forget-me does in one, or erase a whole server')
  .argument('[user-id]', "the member's Discord id")
  .option('--server <id>', 'the server to erase, after asking; with a member, the only one to erase them from')
  .option('--yes', 'erase the server without asking')
  .action(async (player, options) => (await import('./cli/forget.js')).forget(player, options));

for (const [name, description] of [
  ['give', "add to a member's balance"],
  ['take', "take from a member's balance, unless they have less"],
] as const) {
  program
    .command(name)
    .description(description)
    .argument('<user-id>', "the member's Discord id")
    .argument('<amount>', 'how many chips')
    .requiredOption('--server <id>', "the Discord server's id")
    .option('--reason <text>', "shown in the server's log")
    .action(async (player, amount, options) => (await import('./cli/give.js')).adjust(name, player, amount, options));
}

program
  .command('token')
  .description("print a new token for the HTTP API, which may read and change one server's balances")
  .requiredOption('--server <id>', "the Discord server's id")
  .option('--name <name>', "what the server's log calls it (default: host)")
  .action(async (options) => (await import('./cli/token.js')).token(options));

program
  .command('import')
  .description("set members' balances from a file; only previews without --yes")
  .argument('<file>', "a CSV, or another bot's JSON file of balances")
  .requiredOption('--server <id>', "the Discord server's id")
  .option('--divide-by <number>', 'divide every amount by this')
  .option('--column <name>', 'the column that has the balances, by name or number; join several with + to add them')
  .option('--yes', 'import it')
  .action(async (file, options) => (await import('./cli/balances.js')).importBalances(file, options));

program
  .command('export')
  .description("write every member's balance and statistics to the standard output, as CSV")
  .requiredOption('--server <id>', "the Discord server's id")
  .action(async (options) => (await import('./cli/balances.js')).exportBalances(options));

try {
  if (process.versions.bun)
    throw new Fatal('Croupier runs on Node.js, not on Bun. Install Node.js, and run this file with "node".');
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Fatal)) throw error;
  console.error(`croupier: ${error.message}`);
  process.exit(1);
}
