/** Redis could not be reached, or turned the request down. Nothing was changed. */
export class StoreAway extends Error {}

/** A commit was sent and no answer came back: it may or may not have been applied. */
export class CommitUnknown extends Error {}

/** Stored data that this version should be able to read, and can't. */
export class Unreadable extends Error {}

/** Stored data from a later version. It is left exactly as it is. */
export class NewerFormat extends Error {
  constructor(
    readonly found: number,
    readonly supported: number,
  ) {
    super(
      `the stored data has format ${found}, and this version of Croupier reads up to format ${supported}; upgrade Croupier`,
    );
  }
}

/** What keeps Redis from taking writes, as /healthz names it. */
export type WriteObstacle = 'disk-full' | 'out-of-memory' | 'read-only';

const OBSTACLES: Record<WriteObstacle, string> = {
  'disk-full': "Redis's disk is full: free some space on it",
  'out-of-memory': 'Redis is out of memory: raise its maxmemory',
  'read-only': 'Redis is a read-only replica: unless a failover is under way, point REDIS_URL at the primary',
};

export function obstacleIn(error: unknown): WriteObstacle | undefined {
  const text = String(error);
  if (/No space left|quota exceeded/i.test(text)) return 'disk-full';
  if (/\bOOM\b/.test(text)) return 'out-of-memory';
  return /\bREADONLY\b/.test(text) ? 'read-only' : undefined;
}

/** Why a write failed, with the remedy if one is known. */
export function explainRefusal(error: unknown): string {
  const obstacle = obstacleIn(error);
  return obstacle ? OBSTACLES[obstacle] : `Redis says: ${(error as Error).message}`;
}
