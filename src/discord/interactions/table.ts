import { ComponentType, InteractionType } from 'discord-api-types/v10';
import { Refusal } from '../../casino/refusal.js';
import type { Wish } from '../../casino/tables/opening.js';
import type { Press, Seen } from '../../casino/tables/presses.js';
import { betModal, remarkOnBet, typedIn, wagerOf } from '../messages/bet-modal.js';
import { decodeId, decodeWish, TABLE_ACTIONS, type TableAction } from '../messages/custom-ids.js';
import { hintMessage } from '../messages/hint.js';
import { note } from '../messages/parts.js';
import { refusalMessage } from '../messages/table-offers.js';
import type { Context, Pressed } from './context.js';
import { explainRules } from './explain-rules.js';
import { findSeat } from './find-seat.js';
import { openHere } from './open-table.js';
import { answerAside } from './table-answers.js';

/** A press that changes the table: the casino decides and commits it, and the table's message shows the result. */
async function press(context: Context, what: Press, seen: Seen): Promise<void> {
  const { casino, sync, live, request, reply, language } = context;
  const { interaction } = reply;
  try {
    const { view } = await casino.tables.press(request, what, seen);
    const kept = reply.privateStates.find(interaction);
    if (kept) kept.draft = undefined;
    const { player } = request.caller;
    const remark = what.action === 'bet' && remarkOnBet(language, view, seen, player, interaction.message?.id);
    if (remark) {
      live.table.refresh(view);
      await reply.ephemeral(note(remark));
    } else {
      // A hint or a refusal is out of date now.
      await Promise.all([live.table.answer(reply, view), reply.removeLastAnswer()]);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await answerAside(context, () => reply.ephemeral(refusalMessage(language, error, request)));
    // The press may have been stale because the message is.
    sync.watcher.noticePress(interaction);
    await live.table.afterRefusal(reply, request, seen.table);
  }
}

async function handleBetForm(context: Context, interaction: Pressed, seen: Seen): Promise<void> {
  const { casino, sync, request, reply, language } = context;
  if (interaction.type === InteractionType.ModalSubmit) {
    const typed = typedIn(interaction.data);
    reply.privateStates.edit(interaction).draft = typed;
    return press(context, { action: 'bet', ...wagerOf(typed) }, seen);
  }
  sync.watcher.noticePress(interaction);
  await answerAside(context, async () => {
    const form = await casino.advice.betForm(request, seen.table);
    const modal = betModal(language, form, seen, interaction.id, reply.privateStates.find(interaction)?.draft);
    if (!(await reply.showModal(modal))) throw new Refusal('form-too-slow');
  });
}

function detailOf({ data }: Pressed): string | undefined {
  const id = decodeId(data.custom_id);
  return id?.kind === 'table' ? id.detail : undefined;
}

async function wishOf({ casino, request }: Context, interaction: Pressed): Promise<Wish> {
  return { ...decodeWish(detailOf(interaction)), lastStakes: await casino.history.lastStakes(request) };
}

function chosenIn({ data }: Pressed): TableAction {
  const isMenu = 'component_type' in data && data.component_type === ComponentType.StringSelect;
  const action = TABLE_ACTIONS.find((each) => isMenu && each === data.values[0] && each !== 'menu');
  if (!action) throw new Refusal('unknown-button');
  return action;
}

/** Handles a button or the menu of a table's message, or the bet form. */
export async function handleTableButton(
  context: Context,
  interaction: Pressed,
  action: TableAction,
  seen: Seen,
): Promise<void> {
  const { casino, sync, request, reply, language } = context;
  switch (action) {
    case 'menu':
      return handleTableButton(context, interaction, chosenIn(interaction), seen).finally(() => {
        // A menu keeps its choice until its message is edited, and sends nothing when that choice is picked again.
        if (!reply.updated) context.live.table.redraw(request);
      });
    case 'bet':
      return handleBetForm(context, interaction, seen);
    case 'rules':
      sync.watcher.noticePress(interaction);
      return answerAside(context, () => explainRules(context, detailOf(interaction)));
    case 'hint':
      sync.watcher.noticePress(interaction);
      return answerAside(context, async () =>
        reply.ephemeral(hintMessage(language, await casino.advice.hint(request))),
      );
    case 'new-table':
      sync.watcher.noticePress(interaction);
      return findSeat(context, await wishOf(context, interaction));
    case 'reopen':
      return openHere(context, await wishOf(context, interaction));
    default:
      return press(context, { action }, seen);
  }
}
