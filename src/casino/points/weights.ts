// `npm run bench -- points` plays the months by which these were chosen. docs/game-night.md gives the method.

/** By the number of best moves. They rise steeply, so that a few good days are worth more than many poor ones. */
const CHALLENGE_POINTS = [0, 0, 0, 0, 1, 2, 4, 8, 14, 21, 30] as const;

/** For first place, second and third. They don't grow with the field, so an entrant who comes to lose adds nothing. */
export const PLACE_POINTS = [8, 5, 3] as const;

export const pointsForChallenge = (bestMoves: number): number => CHALLENGE_POINTS[bestMoves] ?? 0;
export const pointsForPlace = (place: number): number => PLACE_POINTS[place - 1] ?? 0;
