import type { Gateway } from '../../discord/connection/gateway.js';
import type { Command } from '../../discord/interactions/command.js';
import {
  offersAny,
  type Registry,
  registerCommands,
  serversWithCopies,
  withdrawCommands,
} from '../../discord/interactions/registration.js';
import type { Languages } from '../../language/languages.js';
import { Unreachable } from '../../runtime/fatal.js';
import { diagnose, type Startup, waitFor } from './waiting.js';

const NOT_INVITED =
  'The bot is not in the server that DISCORD_GUILD_ID names; it will register its commands once invited';

export const offeredTwice = (application: string): string =>
  'The commands are also registered for every server, so the one that DISCORD_GUILD_ID names offers each twice. ' +
  'Unset DISCORD_GUILD_ID, or take them from all other servers with: curl -X PUT -H "Authorization: Bot YOUR_TOKEN" ' +
  `-H "Content-Type: application/json" -d "[]" https://discord.com/api/v10/applications/${application}/commands`;

/** A server's copies are ours to remove. The global ones aren't: other servers may be playing with them. */
async function removeDoubles(
  registry: Registry,
  commands: readonly Command[],
  { log, signal }: Startup,
): Promise<void> {
  if (registry.guild) {
    if (await offersAny({ ...registry, guild: undefined }, commands)) log.warn(offeredTwice(registry.application));
    return;
  }
  for await (const guild of serversWithCopies(registry, commands, signal)) {
    await withdrawCommands({ ...registry, guild }, commands);
    log.info({ server: guild }, "Removed a server's own copy of the commands, left from DISCORD_GUILD_ID");
  }
}

/** Registers the commands. What has to wait goes on in the background, so that open tables needn't wait with it. */
export async function offerCommands(
  registry: Registry,
  { commands, languages, gateway }: { commands: readonly Command[]; languages: Languages; gateway: Gateway },
  startup: Startup,
): Promise<void> {
  const { log, signal } = startup;
  const inBackground = (what: string, step: () => Promise<void>): void =>
    void waitFor(`Discord to ${what}`, step, startup).catch((error: Error) => {
      if (!signal.aborted) log.error(`Couldn't ${what}: ${error.message}`);
    });
  const onArrival = (server: string): void => {
    if (server !== registry.guild) return;
    gateway.off('arrived', onArrival);
    inBackground('register the commands', register);
  };

  async function register(): Promise<void> {
    const outcome = await registerCommands(registry, commands, languages);
    if (outcome === 'registered') log.info('Registered the commands');
    if (outcome === 'not-invited') {
      log.warn(NOT_INVITED);
      gateway.on('arrived', onArrival);
    } else inBackground('check for doubled commands', () => removeDoubles(registry, commands, startup));
  }

  await register().catch((error: unknown) => {
    const problem = diagnose(error);
    if (!(problem instanceof Unreachable)) throw problem;
    inBackground('register the commands', register);
  });
}
