import type { Rules } from '../../engine/rules.js';
import type { Analysis } from '../../odds/advisor.js';
import type { Picture } from '../../picture/drawing/scene.js';
import type { Terms } from '../../store/schemas/table.js';
import { mayRefuseFiles } from '../connection/api.js';
import { relativeTime } from '../messages/markdown.js';
import { type Message, note, text, withoutFiles, withPicture } from '../messages/parts.js';
import {
  basicsMessage,
  detailsMessage,
  RULES_PAGES,
  type RulesPage,
  rulesButtons,
  rulesName,
  switchesLine,
} from '../messages/rules.js';
import { canAttach, isFromPrivate } from '../replies/interaction.js';
import type { Context } from './context.js';

/** The rules' odds, if they can be had now. The answer is given without them otherwise. */
export function analysisOf({ casino, tasks, request }: Context, rules: Rules): Promise<Analysis | undefined> {
  return casino.advice.advisor
    .analyse(rules, request.server)
    .catch((error: unknown) => void tasks.report(error, 'odds'));
}

/** An answer is worth giving without its chart, too. */
export async function chartIfPossible(
  { reply, tasks }: Context,
  draw: () => Promise<Picture | undefined>,
): Promise<Picture | undefined> {
  if (!canAttach(reply.interaction)) return undefined;
  return draw().catch((error: unknown) => void tasks.report(error, 'picture'));
}

async function chartMessage(context: Context, { preset, rules }: Terms): Promise<Message> {
  const { renderQueue, language } = context;
  const analysis = await analysisOf(context, rules);
  const title = language.say('strategy-title', { rules: rulesName(language, preset, rules) });
  const subtitle = switchesLine(language, rules);
  const chart =
    analysis &&
    (await chartIfPossible(context, () => renderQueue.strategy(analysis.chart, title, subtitle, language.catalogue)));
  const words = note(language.say(chart ? 'rules-chart' : 'rules-no-chart'));
  return withPicture(words, chart, 'strategy', language.say('alt-strategy'));
}

async function pageOf(context: Context, page: RulesPage): Promise<Message> {
  const { casino, request, language } = context;
  const { terms, atTable } = await casino.advice.termsAt(request);
  if (page === 'basics') return basicsMessage(language, terms);
  if (page === 'chart') return chartMessage(context, terms);
  return detailsMessage(language, terms, atTable, (await analysisOf(context, terms.rules))?.expectation);
}

/** On a phone the page pushes the table out of sight, so it tells a player of a clock that runs for them there. */
async function clockWarning({ casino, request, language }: Context): Promise<string | undefined> {
  const view = await casino.tables.view(request);
  const seated = view?.players.find(({ player }) => player === request.caller.player);
  if (!view || !seated) return undefined;
  const clock = seated.clock ?? view.clock;
  if (!clock || clock.idle) return undefined;
  const time = relativeTime(clock.until);
  if (seated.clock) return language.say('rules-your-turn', { time });
  return language.say(seated.stakes.length > 0 ? 'rules-cards-coming' : 'rules-bet-now', { time });
}

/** The answer to `/rules`, to the Rules button, and to the buttons that turn its pages. */
export async function explainRules(context: Context, wanted?: string): Promise<void> {
  const { reply, language } = context;
  const page = RULES_PAGES.find((each) => each === wanted) ?? 'basics';
  const { components, files } = await pageOf(context, page);
  const warning = await clockWarning(context);
  const message = {
    components: [...components, ...(warning ? [text(warning)] : []), rulesButtons(language, page)],
    files,
  };
  if (!isFromPrivate(reply.interaction)) return reply.replacing(message);
  await reply.update(message).catch((error: unknown) => {
    if (!files || !mayRefuseFiles(error)) throw error;
    return reply.update(withoutFiles(language, message));
  });
}
