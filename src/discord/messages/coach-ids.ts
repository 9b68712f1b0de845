import type { Scope } from '../../casino/coach/archive.js';
import { MOVES, type Move } from '../../engine/round.js';

/** The custom ids of buttons that may stand on any message. Each answers with a private message of its own. */
export const REVIEW_ID = 'coach:review';
export const PRACTICE_ID = 'coach:practice';

function nameOf(scope: Scope): string {
  if (scope.kind === 'latest') return 'latest';
  return scope.kind === 'round' ? String(scope.number) : `${scope.first}-${scope.last}`;
}

/** The ids of Review and Practise buttons that are about certain rounds. */
export const reviewId = (scope: Scope): string => `${REVIEW_ID}:${nameOf(scope)}`;
export const practiceId = (scope: Scope): string => `${PRACTICE_ID}:${nameOf(scope)}`;
/** The id of a button that turns the page of the review that it is on. */
export const pageId = (scope: Scope, page: number): string => `coach:page:${nameOf(scope)}:${page}`;

export function scopedIn(id: string): { action: string; scope: Scope; page: number } | undefined {
  const [, action, first, last, page = 1] =
    /^coach:(review|practice|page):(?:latest|(\d{1,12})(?:-(\d{1,12}))?)(?::(\d{1,4}))?$/.exec(id) ?? [];
  if (!action) return undefined;
  let scope: Scope = { kind: 'latest' };
  if (last) scope = { kind: 'tournament', first: Number(first), last: Number(last) };
  else if (first) scope = { kind: 'round', number: Number(first) };
  return { action, scope, page: Number(page) };
}

/** The ids of buttons that change the practice message that they are on. */
export const CHART_ID = 'coach:chart';
export const RESUME_ID = 'coach:resume';
export const answerId = (move: Move, turn: string): string => `coach:answer:${move}:${turn}`;

export function answerIn(id: string): { move: Move; turn: string } | undefined {
  const [, kind, name, turn] = id.split(':');
  const move = MOVES.find((each) => each === name);
  return kind === 'answer' && move && turn ? { move, turn } : undefined;
}
