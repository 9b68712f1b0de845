import { MessageFlags } from 'discord-api-types/v10';
import { LATEST, type Scope } from '../../casino/coach/archive.js';
import type { Drill } from '../../casino/coach/drill.js';
import type { Account } from '../../casino/coach/review.js';
import { Mastery } from '../../casino/coach/syllabus.js';
import { Refusal } from '../../casino/refusal.js';
import type { Chart } from '../../odds/advisor.js';
import type { ProgressScene } from '../../picture/coach/progress.js';
import { answerIn, CHART_ID, PRACTICE_ID, RESUME_ID, REVIEW_ID, scopedIn } from '../messages/coach-ids.js';
import type { Message } from '../messages/parts.js';
import { practiceMessage, progressMessage } from '../messages/practice.js';
import { reviewMessage } from '../messages/review.js';
import { canAttach } from '../replies/interaction.js';
import { draw } from './coach-pictures.js';
import type { Context, Pressed } from './context.js';
import { nextInCounting } from './counting.js';

async function reviewPage(context: Context, scope: Scope, page: number): Promise<Message> {
  const { casino, renderQueue, request, reply, language } = context;
  if (page <= 1 && canAttach(reply.interaction)) renderQueue.warm();
  const review = await casino.coach.reviews.review(request, scope);
  if (page > 1) return reviewMessage(language, review, undefined, page);
  const { net, edge, mistakes, luck } = (review.tables ?? review.tournaments) as Account;
  const picture = await draw(context, {
    kind: 'review',
    best: review.best,
    made: review.made,
    net,
    edge,
    mistakes,
    luck,
  });
  return reviewMessage(language, review, picture);
}

/** The answer to `/review` and to a Review button. */
export async function showReview(context: Context, scope: Scope = LATEST): Promise<void> {
  await context.reply.ephemeral(await reviewPage(context, scope, 1));
}

async function drillMessage(context: Context, drill: Drill): Promise<Message> {
  const { question, learnt, mastery } = drill;
  const { cards, dealer } = question;
  const picture = await draw(context, { kind: 'hand', cards, dealer, progress: learnt / mastery.length });
  return practiceMessage(context.language, drill, picture);
}

/** The answer to `/practice` and to a Practise button. */
export async function startPractice(context: Context, scope?: Scope): Promise<void> {
  const { casino, request, reply } = context;
  const drill = await casino.coach.practice.start(request, scope);
  await reply.ephemeral(await drillMessage(context, drill), { keep: true });
}

/** Only a learnt cell shows its move. */
function progressScene({ dealer, sections }: Chart, { mastery }: Drill): ProgressScene {
  let cell = 0;
  return {
    kind: 'progress',
    dealer,
    sections: sections.map(({ kind, rows }) => ({
      kind,
      rows: rows.map(({ hand, moves }) => ({
        hand,
        cells: moves.map((move) => {
          const digit = mastery[cell++];
          return digit === Mastery.Learnt ? move : digit === Mastery.Unseen ? 'unseen' : 'missed';
        }),
      })),
    })),
  };
}

async function nextScreen(context: Context, id: string): Promise<Message> {
  const { casino, request, language } = context;
  const { practice } = casino.coach;
  if (id.startsWith('coach:count:')) return nextInCounting(context, id);
  const scoped = scopedIn(id);
  if (scoped) return reviewPage(context, scoped.scope, scoped.page);
  const answer = answerIn(id);
  if (answer) return drillMessage(context, await practice.answer(request, answer.turn, answer.move));
  if (id === RESUME_ID) return drillMessage(context, await practice.current(request));
  if (id !== CHART_ID) throw new Refusal('unknown-button');
  const drill = await practice.current(request);
  const scene = progressScene(await practice.chart(request, drill.house.rules), drill);
  return progressMessage(language, drill, scene, await draw(context, scene));
}

/** Handles every custom id that starts with `coach:`. */
export async function handleCoachButton(context: Context, { data, message }: Pressed): Promise<void> {
  const { action, scope } = scopedIn(data.custom_id) ?? {};
  if (data.custom_id === REVIEW_ID || action === 'review') return showReview(context, scope);
  if (data.custom_id === PRACTICE_ID || action === 'practice') return startPractice(context, scope);
  // The others rewrite the message that they are on, which a forged id must not do to a table.
  if (!((message?.flags ?? 0) & MessageFlags.Ephemeral)) throw new Refusal('foreign-button');
  await context.reply.update(await nextScreen(context, data.custom_id));
}
