import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { Fatal } from '../runtime/fatal.js';
import { decodeText } from '../runtime/text.js';

// Notepad adds .txt to a new file's name, and Explorer hides that it did.
const FILE_NAMES = ['.env', '.env.txt'];

/** Undoes the habits of Windows' shells: `set NAME=…`, `$env:NAME=…`, and the quotes that `echo` writes out. */
const withoutShellSyntax = (line: string): string =>
  line
    .trim()
    .replace(/^(set\s+|\$env:)/i, '')
    .replace(/^"(\w+=.*)"$/, '$1');

function read(file: string): string {
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    throw new Fatal(`Can't read ${resolve(file)} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

export interface EnvFile {
  name: string;
  lines: string[];
  values: Record<string, string>;
}

/** The working directory's .env. A line that means to set one of `names` and doesn't is an error, not a default. */
export function readEnvFile(names: string[]): EnvFile {
  const file = FILE_NAMES.find((name) => statSync(name, { throwIfNoEntry: false })?.isFile());
  if (!file) return { name: '.env', lines: [], values: {} };
  const lines = read(file)
    .split(/\r\n?|\n/)
    .map(withoutShellSyntax);
  const values = parse(lines.join('\n'));
  for (const [index, line] of lines.entries()) {
    const name = /^\w*/.exec(line)?.[0].toUpperCase() ?? '';
    if (names.includes(name) && !(name in values)) {
      throw new Fatal(`Line ${index + 1} of ${file} must begin with ${name}=, in capitals.`);
    }
    // An unquoted # starts a comment, and the part before it would pass for an address whose host is the user's name.
    if (name === 'REDIS_URL' && /=\s*[^\s"'#]+#\S*@/.test(line) && !process.env.REDIS_URL) {
      throw new Fatal(`REDIS_URL is cut off at the # on line ${index + 1} of ${file}. In a password, write # as %23.`);
    }
  }
  return { name: file, lines, values };
}
