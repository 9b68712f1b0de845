import { SnowflakeUtil } from 'discord.js';
import { type APIInteraction, ApplicationCommandType, InteractionType } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { Refusal, Repeat } from '../../casino/refusal.js';
import type { Language } from '../../language/language.js';
import { TooBusy } from '../../odds/advisor.js';
import { upTo } from '../../runtime/cache-size.js';
import { SECOND } from '../../runtime/clock.js';
import type { Metrics } from '../../runtime/metrics.js';
import { CommitUnknown, NewerFormat, StoreAway, Unreadable } from '../../store/errors.js';
import { Code, failedWith } from '../connection/api.js';
import { inviteLink } from '../connection/invite.js';
import { note } from '../messages/parts.js';
import { refusalMessage } from '../messages/table-offers.js';
import { requestOf } from '../replies/interaction.js';
import { PrivateStates } from '../replies/private-states.js';
import { Reply } from '../replies/reply.js';
import { suggest } from './autocomplete.js';
import { handleButton } from './buttons.js';
import { type Command, runCommand } from './command.js';
import { type Context, contextOf, type Services } from './context.js';
import { FloodGate } from './flood.js';
import { clearOutdatedAnswers } from './table-answers.js';

/** Long enough for the process that applied a request to have shown it. */
const OTHER_PROCESS_TIME = 3 * SECOND;

/**
 * With more interactions in progress, all would be answered late. Past this number a press is told that the bot is
 * busy. Past twice this number it gets no answer.
 */
const MOST_AT_ONCE = 1000;

class Overloaded extends Error {
  override message = 'Too many interactions are in progress';
}

function apologyFor(language: Language, error: unknown): string {
  if (error instanceof Overloaded) return language.say('apology-overloaded');
  if (error instanceof StoreAway) return language.say('apology-store-away');
  if (error instanceof CommitUnknown) return language.say('apology-commit-unknown');
  if (error instanceof NewerFormat)
    return language.say('apology-newer-format', { found: error.found, supported: error.supported });
  if (error instanceof Unreadable) return language.say('apology-unreadable');
  return language.say(error instanceof TooBusy ? 'apology-odds-busy' : 'apology-unexpected');
}

/** Takes each interaction to its handler, and sees that it is answered whatever happens there. */
export class Router {
  readonly #floodGate: FloodGate;
  /** Receipts catch a repeat of whatever reached Redis. This also catches those that were turned away before. */
  readonly #seen = new LRUCache<string, true>(upTo(10_000));
  readonly #privateStates = new PrivateStates();
  #inProgress = 0;

  constructor(
    private readonly services: Services,
    private readonly commands: readonly Command[],
    private readonly metrics: Metrics,
    floodLimit: number,
    private readonly isRemovedFrom: (server: string) => boolean,
  ) {
    this.#floodGate = new FloodGate(floodLimit);
    clearOutdatedAnswers(services, this.#privateStates);
  }

  async handle(interaction: APIInteraction): Promise<void> {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    try {
      const overloaded = ++this.#inProgress > MOST_AT_ONCE;
      if (overloaded && interaction.guild_id) this.services.casino.availability.failedIn(interaction.guild_id);
      if (this.#inProgress <= 2 * MOST_AT_ONCE) await this.#answer(interaction, overloaded);
    } finally {
      this.#inProgress--;
    }
  }

  async #answer(interaction: APIInteraction, overloaded: boolean): Promise<void> {
    const { api, clock, languages, live, tasks } = this.services;
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      return suggest(api, this.commands, interaction);
    }
    const language = languages.forMember(interaction);
    const received = performance.now();
    const reply = new Reply(api, interaction, language, this.#privateStates, clock, () =>
      this.metrics.answered((performance.now() - received) / SECOND),
    );
    const request = requestOf(interaction, language);
    if (!request) return reply.ephemeral(note(language.say('needs-server')));

    try {
      if (overloaded) throw new Overloaded();
      await this.#dispatch(contextOf(this.services, request, reply));
    } catch (error) {
      if (error instanceof Refusal) return await reply.replacing(refusalMessage(language, error, request));
      if (error instanceof Repeat || error instanceof CommitUnknown)
        live.table.refreshAfter(request, OTHER_PROCESS_TIME);
      if (error instanceof Repeat) return;
      if (failedWith(error, Code.UnknownInteraction, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
      tasks.report(error, 'interaction');
      await reply.ephemeral(note(apologyFor(language, error)));
    } finally {
      reply.drop();
    }
  }

  async #dispatch(context: Context): Promise<void> {
    const { request, reply, clock } = context;
    const { interaction } = reply;
    const member = `${request.server}/${request.caller.player}`;
    const isPress = interaction.type === InteractionType.MessageComponent;
    if (isPress && this.#floodGate.isSecondTap(member, SnowflakeUtil.timestampFrom(interaction.id))) {
      return reply.acknowledge();
    }
    const closedUntil = this.#floodGate.closedUntil(member, clock.now());
    if (closedUntil) throw new Refusal('flood', { time: { time: closedUntil } });

    // A server can add the commands without the bot, which would then never run its tables' clocks.
    if (this.isRemovedFrom(request.server)) {
      throw new Refusal('not-invited', { link: inviteLink(interaction.application_id) });
    }
    if (interaction.type === InteractionType.MessageComponent || interaction.type === InteractionType.ModalSubmit) {
      await handleButton(context, interaction);
    } else if (
      interaction.type === InteractionType.ApplicationCommand &&
      interaction.data.type === ApplicationCommandType.ChatInput
    ) {
      await runCommand(this.commands, context, interaction.data);
    }
  }
}
