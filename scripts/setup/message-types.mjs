// @ts-check
import { readFileSync, writeFileSync } from 'node:fs';

const MESSAGE_TYPES = 'src/language/messages.d.ts';

export const CATALOGUE = 'locales/en.ftl';

/** Lists each message of the English catalogue with its values, so that the compiler checks every use of one. */
export async function writeMessageTypes() {
  // Not at the top: on a fresh clone this file is loaded before anything is installed.
  const { FluentResource } = await import('@fluent/bundle');
  const entries = new FluentResource(readFileSync(CATALOGUE, 'utf8')).body;
  const patterns = new Map(entries.map(({ id, value }) => [id, value]));

  /** @type {(node: unknown) => string[]} */
  const valuesIn = (node) => {
    if (typeof node !== 'object' || node === null) return [];
    const { type, name = '' } = /** @type {{ type?: string, name?: string }} */ (node);
    if (type === 'var') return [name];
    return type === 'mesg' ? valuesIn(patterns.get(name)) : Object.values(node).flatMap(valuesIn);
  };
  const lines = entries
    .filter(({ id }) => !id.startsWith('-'))
    .map(
      ({ id, value }) =>
        `  '${id}': ${[...new Set(valuesIn(value))].map((name) => `'${name}'`).join(' | ') || 'never'};`,
    );
  const heading = '// Written by the build from locales/en.ftl: each message, with the names of its values.';
  writeFileSync(MESSAGE_TYPES, `${heading}\nexport interface Messages {\n${lines.join('\n')}\n}\n`);
}
