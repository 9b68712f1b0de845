import { isDeepStrictEqual } from 'node:util';
import type { RouteLike } from '@discordjs/rest';
import { type APIApplicationCommand, ApplicationCommandType, Locale, Routes } from 'discord-api-types/v10';
import { ENGLISH } from '../../language/language.js';
import type { Languages } from '../../language/languages.js';
import { Fatal } from '../../runtime/fatal.js';
import { type Api, Code, failedWith } from '../connection/api.js';
import type { Command } from './command.js';
import { describeCommand } from './describe-command.js';

export const rejectedToken = (): Fatal =>
  new Fatal(
    'Discord rejected DISCORD_TOKEN. Reset the token on the Bot page of your application, and copy the new one',
  );

/** The fields that Croupier sets. Discord adds others, and leaves out those that are false or empty. */
const FIELDS = (
  'name type description default_member_permissions options required choices value ' +
  'min_value max_value max_length channel_types'
).split(' ');

const TRANSLATED_FIELDS = ['name_localizations', 'description_localizations'];

/** Discord lists commands without their translations unless it is asked for them. */
const WITH_LOCALIZATIONS = new URLSearchParams({ with_localizations: 'true' });

const isSet = (value: unknown): boolean =>
  typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : value !== undefined && value !== false;

/** A command, an option or a choice, in a form that is equal for two that mean the same. */
function comparable(part: object, fields: readonly string[]): object {
  const set = Object.entries(part).filter(([field, value]) => fields.includes(field) && isSet(value));
  return Object.fromEntries(
    set.map(([field, value]) => {
      if (field === 'options' || field === 'choices')
        return [field, value.map((each: object) => comparable(each, fields))];
      // The order of any other list, such as channel_types, doesn't matter to Discord.
      return [field, Array.isArray(value) ? value.toSorted() : value];
    }),
  );
}

function areSame(ours: readonly { name: string }[], theirs: readonly { name: string }[], global: boolean): boolean {
  const fields = [...FIELDS, ...TRANSLATED_FIELDS, ...(global ? ['contexts', 'integration_types'] : [])];
  const [first, second] = [ours, theirs].map((commands) =>
    commands.toSorted((a, b) => a.name.localeCompare(b.name)).map((command) => comparable(command, fields)),
  );
  return isDeepStrictEqual(first, second);
}

/** Whose commands, and where they are offered: in one server if it is named. */
export interface Registry {
  api: Api;
  application: string;
  guild?: string;
}

const routeOf = ({ application, guild }: Registry): RouteLike =>
  guild ? Routes.applicationGuildCommands(application, guild) : Routes.applicationCommands(application);

/** Undefined for a server that the bot isn't in. */
async function listed(registry: Registry): Promise<APIApplicationCommand[] | undefined> {
  try {
    return (await registry.api.asBot('GET', routeOf(registry), {
      query: WITH_LOCALIZATIONS,
    })) as APIApplicationCommand[];
  } catch (error) {
    if (registry.guild && failedWith(error, Code.MissingAccess, Code.UnknownGuild)) return undefined;
    throw error;
  }
}

/** The list that Discord should be sent, if it has another. */
export async function compareCommands(
  registry: Registry,
  commands: readonly Command[],
  languages: Languages,
): Promise<object[] | 'unchanged' | 'not-invited'> {
  const existing = await listed(registry);
  if (!existing) return 'not-invited';
  const wording = { english: languages.get(ENGLISH), translations: languages.translations(Object.values(Locale)) };
  const described = commands.map((command) => describeCommand(wording, command, !registry.guild));
  // Discord makes this one itself when Activities are on, and refuses an overwrite that drops it.
  const entryPoints = existing.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const wanted = [...described, ...entryPoints];
  return areSame(wanted, existing, !registry.guild) ? 'unchanged' : wanted;
}

export async function registerCommands(
  registry: Registry,
  commands: readonly Command[],
  languages: Languages,
): Promise<'registered' | 'unchanged' | 'not-invited'> {
  const body = await compareCommands(registry, commands, languages);
  if (typeof body === 'string') return body;
  await registry.api.asBot('PUT', routeOf(registry), { body });
  return 'registered';
}

const isAmong = (commands: readonly Command[], { name, type }: APIApplicationCommand): boolean =>
  type === ApplicationCommandType.ChatInput && commands.some((command) => command.name === name);

export const offersAny = async (registry: Registry, commands: readonly Command[]): Promise<boolean> =>
  (await listed(registry))?.some((each) => isAmong(commands, each)) ?? false;

/** Takes these commands off the list, and leaves any others on it. */
export async function withdrawCommands(registry: Registry, commands: readonly Command[]): Promise<void> {
  const body = (await listed(registry))?.filter((each) => !isAmong(commands, each));
  if (body) await registry.api.asBot('PUT', routeOf(registry), { body });
}

/** The servers that have their own copy of the commands. Each costs a request, so it looks at the first 200. */
export async function* serversWithCopies(
  registry: Registry,
  commands: readonly Command[],
  signal?: AbortSignal,
): AsyncGenerator<string> {
  for (const { id } of (await registry.api.asBot('GET', Routes.userGuilds())) as { id: string }[]) {
    signal?.throwIfAborted();
    if (await offersAny({ ...registry, guild: id }, commands)) yield id;
  }
}
