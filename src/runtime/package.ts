import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : findRoot(dirname(folder));
}

// Searched for, because this file runs from dist/src/ once built, and from src/ in the tests that don't use the build.
const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that ships with the package, by its path from the package's root. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}

export const packageVersion = (): string =>
  (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }).version;
