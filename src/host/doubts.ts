import type { EnvFile } from './env-file.js';

type Environment = Record<string, string | undefined>;

/** What other bots and hosting platforms call our settings. */
const OTHER_NAMES: Record<string, RegExp> = {
  DISCORD_TOKEN: /^(DISCORD)?(BOT|CLIENT)?TOKEN$/,
  DISCORD_GUILD_ID: /^(DISCORD)?(GUILD|SERVER)ID$|^DISCORDGUILD$/,
  REDIS_URL: /^(REDIS|VALKEY)(HOST|PORT|PASSWORD|URI|(TLS|PRIVATE|CLOUD)?URL)$/,
  DATA_DIR: /^DATA(PATH|FOLDER|DIRECTORY)$/,
};

/** Node.js or the installer reads these before .env is opened. */
const NOT_FROM_FILE = ['NODE_EXTRA_CA_CERTS', 'NODE_OPTIONS', 'XDG_CACHE_HOME'];

/** A shell's `$HOME`, `${HOME}` or `%USERPROFILE%`. */
const VARIABLE = /\$\{|(^|[/:@])\$[A-Z_]{2,}|^%\w+%/;

const lettersOf = (name: string): string => name.toUpperCase().replace(/^CROUPIER|[^A-Z]/g, '');

/** The same but for one letter that is added, dropped or changed, or two that are swapped. */
function isSlipOf(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restMatches = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restMatches(2, 2);
  return swapped || restMatches(1, 1) || restMatches(1, 0) || restMatches(0, 1);
}

function nearMisses(names: string[], env: Environment): string[] {
  const strangers = Object.keys(env).filter((name) => env[name] && !names.includes(name));
  // Other programs use many names that resemble PORT and NODE_ENV, so those aren't taken for typing slips.
  const unset = names.filter((name) => !env[name] && name !== 'PORT' && name !== 'NODE_ENV');
  return unset.flatMap((ours) =>
    strangers
      .filter((name) => OTHER_NAMES[ours]?.test(lettersOf(name)) || isSlipOf(lettersOf(name), lettersOf(ours)))
      .map((name) => `${name} is set, but Croupier doesn't read it. Did you mean ${ours}?`),
  );
}

function doubtsAboutLines(name: string, file: EnvFile): string[] {
  const setsIt = new RegExp(`^(export\\s+)?${name}\\s*=`);
  const numbers = file.lines.flatMap((line, index) => (setsIt.test(line) ? [index + 1] : []));
  const last = numbers.at(-1) ?? 0;
  const doubts: string[] = [];
  if (numbers.length > 1) {
    const which = file.values[name] ? 'the last' : 'the last, which is empty,';
    doubts.push(`${name} is on lines ${numbers.join(' and ')} of ${file.name}, and only ${which} counts. Keep one.`);
  }
  if (/^[^=]*=\s*[^\s"'#]+#/.test(file.lines[last - 1] ?? '')) {
    doubts.push(`${name} is cut off at the # on line ${last} of ${file.name}. To keep the rest, put it in quotes.`);
  }
  return doubts;
}

/** Settings that are allowed but probably not meant. No sentence repeats a value: any could be a secret. */
export function doubtsAbout(names: string[], file: EnvFile, real: Environment): string[] {
  const env = { ...file.values, ...real };
  return [
    ...nearMisses(names, env),
    ...names.filter((name) => real[name] === undefined).flatMap((name) => doubtsAboutLines(name, file)),
    ...names
      .filter((name) => VARIABLE.test(env[name] ?? ''))
      .map((name) => `${name} seems to hold a variable, which is taken letter for letter. Write its value out.`),
    ...NOT_FROM_FILE.filter((name) => file.values[name] && !real[name]).map(
      (name) => `${name} has no effect in ${file.name}. Set it in the environment.`,
    ),
  ];
}
