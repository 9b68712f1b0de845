// Reads a typed slash command, and says what could be typed next, from the registered definitions alone.

const [SUBCOMMAND, GROUP, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, MENTIONABLE, NUMBER] = [1, 2, 4, 5, 6, 7, 8, 9, 10];

/** Everything that can be run: each command, or else each of its subcommands. */
export function runnable(definitions, prefix = '') {
  return definitions.flatMap(({ name, description, options = [] }) =>
    options.some(({ type }) => type === SUBCOMMAND || type === GROUP)
      ? runnable(options, `${prefix}${name} `)
      : { path: prefix + name, description, options },
  );
}

/** The values that an option is limited to, if it is. `text` is how one is typed. */
function choicesOf(option, server) {
  const named = (sign, list) => list.map(({ id, name }) => ({ text: sign + name, value: id }));
  if (option.choices) {
    return option.choices.map(({ name, value }) => ({ text: String(value), value, about: name === value ? '' : name }));
  }
  return {
    [BOOLEAN]: [true, false].map((value) => ({ text: String(value), value })),
    [USER]: named('@', server.members),
    [CHANNEL]: named('#', server.channels),
    [ROLE]: named('@', server.roles),
    [MENTIONABLE]: named('@', [...server.members, ...server.roles]),
  }[option.type];
}

const plain = (text) => text.trim().toLowerCase().replace(/^[@#]/, '');

/** Splits a line into its command and its `name:value` parts. Text before any name is `loose`. */
function split(line, server) {
  const command = runnable(server.commands).find(({ path }) => `${line.toLowerCase()} `.startsWith(`/${path} `));
  if (!command) return {};
  const names = command.options.map(({ name }) => name).join('|');
  const [loose, ...rest] = line.slice(command.path.length + 1).split(new RegExp(` (${names || '(?!)'}):`));
  const parts = [];
  for (let at = 0; at < rest.length; at += 2) {
    parts.push({ option: command.options.find(({ name }) => name === rest[at]), text: rest[at + 1] });
  }
  return { command, loose: loose.trim(), parts };
}

function readValue({ option, text }, server) {
  const choice = choicesOf(option, server)?.find((it) =>
    [it.text, it.about].some((name) => name && plain(name) === plain(text)),
  );
  if (choice) return choice.value;
  // What doesn't fit goes on as text, and is refused with the reason.
  return [INTEGER, NUMBER].includes(option.type) && Number.isFinite(Number(text)) ? Number(text) : text.trim();
}

/** The action that a line asks for, or `{ error }`. Text without an option's name fills the first free option. */
export function parse(line, server) {
  const { command, loose, parts } = split(line, server);
  if (!command) return { error: `You have no command ${line.split(/ \S+:/)[0]}. Type / to see yours.` };
  if (loose) {
    const free = command.options.find((option) => !parts.some((part) => part.option === option));
    if (!free || /^[\w-]+:/.test(loose)) return { error: `/${command.path} has no option "${loose.split(':')[0]}".` };
    parts.unshift({ option: free, text: loose });
  }
  const given = parts.filter(({ text }) => text.trim());
  const values = Object.fromEntries(given.map((part) => [part.option.name, readValue(part, server)]));
  if (Object.keys(values).length < given.length) return { error: 'An option is given twice.' };
  return { do: 'run', path: command.path, values };
}

/** The line that starts a command, up to its first required option. */
export function opening({ path, options: [first] }) {
  return `/${path} ${first?.required ? `${first.name}:` : ''}`;
}

/**
 * What could come next, as `{ text, about, line }`, where `line` is the whole line once it is chosen.
 * `heading` describes what is being typed, and `unfinished` says that the line makes no sense without a choice.
 */
export function suggest(line, server) {
  if (!line.startsWith('/')) return { items: [] };
  const { command, parts } = split(line, server);
  if (!command) {
    const typed = line.slice(1).toLowerCase();
    const items = runnable(server.commands)
      .filter(({ path }) => ` ${path}`.includes(` ${typed}`))
      .sort((a, b) => b.path.startsWith(typed) - a.path.startsWith(typed))
      .map((it) => ({ text: `/${it.path}`, about: it.description, line: opening(it) }));
    return { heading: 'Commands', items, unfinished: true };
  }

  const last = parts.at(-1);
  const heading = last ? `${last.option.name}: ${last.option.description}` : `/${command.path}: ${command.description}`;
  const choices = (last && choicesOf(last.option, server)) ?? [];
  const matching = choices.filter(({ text, about = '' }) => plain(`${text} ${about}`).includes(plain(last.text)));
  const chosen = choices.some(({ text }) => plain(text) === plain(last.text));
  if (last && (!last.text.trim() || (matching.length && !chosen))) {
    const before = line.slice(0, line.length - last.text.length);
    return { heading, items: matching.map((it) => ({ ...it, line: `${before}${it.text} ` })), unfinished: true };
  }

  const [, before, word] = (line.includes(' ', command.path.length) ? line : `${line} `).match(/^(.* )(\S*)$/s);
  const items = command.options
    .filter((option) => option.name.startsWith(word) && !parts.some((part) => part.option === option))
    .map(({ name, description, required }) => ({
      text: name,
      about: required ? `${description} (required)` : description,
      line: `${before}${name}:`,
    }));
  return { heading: word ? heading : `/${command.path}: ${command.description}`, items };
}
