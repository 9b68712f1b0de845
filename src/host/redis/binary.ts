import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { Fatal } from '../../runtime/fatal.js';
import { INSTALLERS } from './installers.js';

/** A Redis 7+ or Valkey server, and the environment that it needs. */
export interface RedisBinary {
  path: string;
  env: Record<string, string>;
}

const OLDEST_MAJOR = 7;

const ADVICE: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Install one (brew install redis), or set REDIS_URL.',
  linux: "Install your system's redis or valkey package, or micromamba, or set REDIS_URL.",
};

async function firstUsable(candidates: RedisBinary[]): Promise<RedisBinary | undefined> {
  for (const binary of candidates.filter(({ path }) => existsSync(path))) {
    const answer = await promisify(execFile)(binary.path, ['--version'], { env: binary.env }).catch(() => undefined);
    if (Number(answer?.stdout.match(/ v=(\d+)\./)?.[1]) >= OLDEST_MAJOR) return binary;
  }
  return undefined;
}

function onPath(): Promise<RedisBinary | undefined> {
  const { PATH = '', LD_LIBRARY_PATH } = process.env;
  // Not the whole environment: Redis has no use for the token, and won't start under a locale that is missing.
  const env = { PATH, ...(LD_LIBRARY_PATH && { LD_LIBRARY_PATH }) };
  const folders = PATH.split(delimiter).filter((folder) => folder !== '');
  return firstUsable(
    ['redis-server', 'valkey-server'].flatMap((name) =>
      folders.map((folder) => ({ path: resolve(folder, name), env })),
    ),
  );
}

/** In a conda environment, or among unpacked Debian packages. */
async function installedIn(folder: string): Promise<RedisBinary | undefined> {
  const libraries = ['usr/lib', 'lib'].map((name) => join(folder, name));
  const byArchitecture = await Promise.all(
    libraries.map(async (parent) => {
      const names = await readdir(parent).catch(() => []);
      return names.filter((name) => name.includes('-linux-')).map((name) => join(parent, name));
    }),
  );
  return firstUsable([
    { path: join(folder, 'bin/redis-server'), env: {} },
    { path: join(folder, 'usr/bin/redis-server'), env: { LD_LIBRARY_PATH: byArchitecture.flat().join(delimiter) } },
  ]);
}

/** Each try has a folder of its own, and only a working one gets the link, so a broken or simultaneous install does no harm. */
async function install(cache: string, link: string): Promise<RedisBinary> {
  const failures: string[] = [];
  for (const [tool, installer] of Object.entries(INSTALLERS)) {
    let attempt: string | undefined;
    try {
      await mkdir(cache, { recursive: true });
      attempt = await mkdtemp(join(cache, 'redis-'));
      const [target, scratch] = [join(attempt, 'root'), join(attempt, 'scratch')];
      await mkdir(scratch);
      await installer(target, scratch);
      await rm(scratch, { recursive: true });
      const binary = await installedIn(target);
      if (!binary) throw new Error(`it has no Redis ${OLDEST_MAJOR} that runs here`);
      await symlink(join(basename(attempt), 'root'), `${attempt}.link`);
      await rename(`${attempt}.link`, link);
      return binary;
    } catch (error) {
      if (attempt) await rm(attempt, { recursive: true, force: true });
      const { code, stderr, message } = error as NodeJS.ErrnoException & { stderr?: string };
      if (!attempt) {
        failures.push(`can't write to ${cache}; XDG_CACHE_HOME moves it`);
        break;
      }
      if (code !== 'ENOENT') failures.push(`${tool}: ${(stderr?.trim() || message).trim().split('\n').at(-1)}`);
    }
  }
  const why = failures.length > 0 ? ` (${failures.join('; ')})` : '';
  const advice = ADVICE[process.platform] ?? 'Install one, or set REDIS_URL.';
  throw new Fatal(
    `No Redis ${OLDEST_MAJOR}+ or Valkey server is on PATH, and none could be installed${why}. ${advice}`,
  );
}

/** From PATH, else from the user's cache folder, else installed there without root. */
export async function redisBinary(announce: (message: string) => void): Promise<RedisBinary> {
  const cache = resolve(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'croupier');
  const link = join(cache, 'redis');
  const found = (await onPath()) ?? (await installedIn(link));
  if (found) return found;
  announce(`No Redis ${OLDEST_MAJOR}+ is on PATH; installing one in ${cache}`);
  return install(cache, link);
}
