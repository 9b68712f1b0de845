import { LRUCache } from 'lru-cache';
import { HANDS } from '../../casino/challenge/hands.js';
import type { ChallengeView } from '../../casino/challenge/view.js';
import { Refusal } from '../../casino/refusal.js';
import type { HandScene } from '../../picture/coach/hand.js';
import type { Picture } from '../../picture/drawing/scene.js';
import { mayRefuseFiles } from '../connection/api.js';
import { badgeListLines } from '../messages/badges.js';
import { challengeMessage, shareMessage } from '../messages/challenge.js';
import { answerIn, badgeOwnerIn, CHALLENGE_ID, sharedDayIn } from '../messages/challenge-ids.js';
import { note } from '../messages/parts.js';
import { canAttach, isFromPrivate } from '../replies/interaction.js';
import { draw } from './coach-pictures.js';
import type { Context, Pressed } from './context.js';
import { answerInPublic } from './standings.js';

/** Everyone in a server sees the same ten pictures, so each is drawn once for each language. */
const pictures = new LRUCache<string, Picture, { context: Context; scene: HandScene }>({
  max: 100,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: { context, scene } }) => draw(context, scene),
});

async function pictureOf(context: Context, { next, results }: ChallengeView): Promise<Picture | undefined> {
  if (!next || !canAttach(context.reply.interaction)) return undefined;
  const scene: HandScene = { kind: 'hand', cards: next.cards, dealer: next.dealer, progress: results.length / HANDS };
  return pictures.fetch(JSON.stringify([scene, context.language.catalogue]), { context: { context, scene } });
}

/** The answer to `/challenge` and to a Challenge button. */
export async function answerWithChallenge(context: Context): Promise<void> {
  const { casino, request, reply, language } = context;
  reply.expectPrivate();
  const view = await casino.challenge.open(request);
  await reply.ephemeral(challengeMessage(language, view, await pictureOf(context, view)), { keep: true });
}

async function showInPlace(context: Context, view: ChallengeView): Promise<void> {
  const { reply, language } = context;
  const picture = await pictureOf(context, view);
  await reply.update(challengeMessage(language, view, picture)).catch((error: unknown) => {
    if (!picture || !mayRefuseFiles(error)) throw error;
    return reply.update(challengeMessage(language, view));
  });
}

async function share(context: Context, day: number): Promise<void> {
  const { casino, languages, request } = context;
  const finished = await casino.challenge.finished(request, day);
  const message = shareMessage(languages.forServer(request), request.caller.name, day, finished);
  await answerInPublic(context, undefined, message);
}

/** Handles every custom id that starts with `challenge:`. */
export async function handleChallengeButton(context: Context, { data: { custom_id: id } }: Pressed): Promise<void> {
  const { casino, request, reply, language } = context;
  if (id === CHALLENGE_ID) return answerWithChallenge(context);
  const owner = badgeOwnerIn(id);
  if (owner) {
    const keepsakes = await casino.challenge.keepsakesOf(request.server, owner);
    return reply.ephemeral(note(...badgeListLines(language, keepsakes)));
  }
  // An answer rewrites the message that it is on, which a forged id must not do to a public one.
  if (!isFromPrivate(reply.interaction)) throw new Refusal('foreign-button');
  const day = sharedDayIn(id);
  if (day !== undefined) return share(context, day);
  const answer = answerIn(id);
  if (!answer) throw new Refusal('unknown-button');
  await showInPlace(context, await casino.challenge.answer(request, answer.turn, answer.move));
}
