import { type APIModalSubmitInteraction, InteractionType } from 'discord-api-types/v10';
import { Refusal } from '../../casino/refusal.js';
import type { Context, Pressed } from '../interactions/context.js';
import { answerAndLog } from '../interactions/log-channel.js';
import { droppedPictureLine } from '../messages/dropped-picture.js';
import type { Line, Message } from '../messages/parts.js';
import { refusalText } from '../messages/refusal.js';
import { isFromPrivate } from '../replies/interaction.js';
import { access } from './access-form.js';
import { lobby, night, seasons } from './club-forms.js';
import { labelOf, readForm } from './fields.js';
import type { Form, Saved } from './form.js';
import { chips, clocks, rules, tables, words } from './house-forms.js';
import { GROUPS, type Group, panelMessage } from './message.js';

const FORMS: Record<Group, Form> = { lobby, night, seasons, chips, clocks, rules, tables, access, words };

/** The panel as it now is, between these lines. The caller must be known to be a moderator. */
export async function currentPanel(context: Context, above: Line[], below: Line[]): Promise<Message> {
  const { casino, sync, request, language } = context;
  const [{ settings, next }, { seasons }] = await Promise.all([
    casino.gameNights.status(request.server),
    casino.seasons.status(request.server),
  ]);
  const view = { settings, nextGameNight: next, seasonEnds: seasons.schedule?.next };
  const dropped = droppedPictureLine(language, sync.droppedPictures.lastIn(request.server));
  return panelMessage(language, view, above, [dropped, ...below]);
}

async function openForm(context: Context, group: Group): Promise<void> {
  const { casino, request, reply, language } = context;
  const { settings } = await casino.seasons.status(request.server);
  const draft = reply.privateStates.find(reply.interaction)?.draft;
  const components = FORMS[group]
    .fields(context, settings)
    .map((field) => labelOf(field, draft?.[`${group} ${field.name}`]));
  // The request's id makes the form's id a new one, or a phone would show the form as it was first sent.
  const modal = { custom_id: `panel:${group}:${request.id}`, title: language.say(`panel-button-${group}`), components };
  if (!(await reply.showModal(modal))) throw new Refusal('panel-too-slow');
}

async function submitForm(context: Context, group: Group, interaction: APIModalSubmitInteraction): Promise<void> {
  const { reply, language } = context;
  const filled = readForm(interaction.data);
  const state = reply.privateStates.edit(interaction);
  state.draft = undefined;
  const saved = await FORMS[group].save(context, filled).catch((error: unknown): Saved => {
    state.draft = Object.fromEntries(
      Object.entries(filled.changed).map(([name, value = '']) => [`${group} ${name}`, value]),
    );
    if (!(error instanceof Refusal)) throw error;
    const again = language.say('panel-form-kept', { button: language.say(`panel-button-${group}`) });
    return { remarks: [`⚠️ ${refusalText(language, error)}`, `-# ${again}`] };
  });
  const news = [saved.logged && language.say('panel-saved'), ...(saved.remarks ?? [])];
  const show = async (): Promise<void> => reply.update(saved.question ?? (await currentPanel(context, [], news)));
  await answerAndLog(context, saved.logged, show());
}

/** Handles a button of the settings panel, or the form that one opened. */
export async function handlePanel(context: Context, interaction: Pressed): Promise<void> {
  const group = GROUPS.find((each) => each === interaction.data.custom_id.split(':')[1]);
  if (!group) throw new Refusal('unknown-button');
  // The answer rewrites the message, which a forged id must not do to a table.
  if (!isFromPrivate(interaction)) throw new Refusal('foreign-button');
  // A panel stays on the screen after its moderator has stopped being one.
  await context.casino.moderation.check(context.request);
  await (interaction.type === InteractionType.ModalSubmit
    ? submitForm(context, group, interaction)
    : openForm(context, group));
}
