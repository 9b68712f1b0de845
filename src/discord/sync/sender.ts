import { DiscordAPIError, type RouteLike } from '@discordjs/rest';
import { type APIMessage, MessageFlags, Routes } from 'discord-api-types/v10';
import type { Place } from '../../casino/request.js';
import type { TableView } from '../../casino/tables/view.js';
import type { Languages } from '../../language/languages.js';
import type { Picture } from '../../picture/drawing/scene.js';
import type { RenderQueue } from '../../picture/render-queue.js';
import type { Clock } from '../../runtime/clock.js';
import type { Log } from '../../runtime/log.js';
import type { Tasks } from '../../runtime/tasks.js';
import type { Post } from '../../store/schemas/table.js';
import { type Api, type Call, Code, failedWith, mayRefuseFiles } from '../connection/api.js';
import { bodyOf, type Message, note } from '../messages/parts.js';
import { sceneOf, tableMessage } from '../messages/table.js';
import { DroppedPictures } from './dropped-pictures.js';
import type { MessageState } from './message-state.js';
import { showsOpenTable, stamped, stampFor } from './stamp.js';

/** How long a table waits for its picture before it goes out as text. */
const PICTURE_WITHIN_MS = 600;

/** Gives undefined if there is no time to draw. */
type Draw = (withinMs: number) => Promise<Picture | undefined>;

/** Gets a table's message to Discord, by the cheapest route that works. */
export class Sender {
  readonly droppedPictures: DroppedPictures;

  constructor(
    private readonly api: Api,
    private readonly application: string,
    private readonly renderQueue: RenderQueue,
    private readonly languages: Languages,
    private readonly clock: Clock,
    private readonly tasks: Tasks,
    log: Log,
  ) {
    this.droppedPictures = new DroppedPictures(clock, log);
  }

  get isStrained(): boolean {
    return this.api.isStrained;
  }

  async #draw({ place, noPicture }: MessageState, draw: Draw, dueAt: number): Promise<Picture | undefined> {
    if (noPicture) return void this.droppedPictures.note(place, noPicture);
    try {
      const picture = await draw(Math.min(PICTURE_WITHIN_MS, dueAt - this.clock.now() - PICTURE_WITHIN_MS));
      if (!picture) this.droppedPictures.note(place, 'busy');
      return picture;
    } catch (error) {
      this.droppedPictures.note(place, 'failed');
      return void this.tasks.report(error, 'picture');
    }
  }

  /** Sends a message with its picture if that can be done in time, and otherwise, or if Discord refuses it, without. */
  async deliverDrawn<T>(
    state: MessageState,
    draw: Draw | undefined,
    send: (picture?: Picture) => Promise<T>,
    dueAt = Infinity,
  ): Promise<T> {
    const picture = draw && (await this.#draw(state, draw, dueAt));
    try {
      const sent = await send(picture);
      if (picture) this.droppedPictures.delivered(state.place);
      return sent;
    } catch (error) {
      if (!picture || !mayRefuseFiles(error)) throw error;
      const sent = await send();
      // Only now is it certain that the picture was the cause.
      state.noPicture = failedWith(error, Code.MissingPermissions) ? 'no-permission' : 'refused';
      this.droppedPictures.note(state.place, state.noPicture, error);
      return sent;
    }
  }

  deliver<T>(state: MessageState, view: TableView, send: (message: Message) => Promise<T>, dueAt?: number): Promise<T> {
    const language = this.languages.forServer(view);
    const hasPicture = view.display === 'picture' && (!view.closed || view.results);
    const draw: Draw = (withinMs) => this.renderQueue.table(sceneOf(view), withinMs, language.catalogue);
    const stamp = stampFor(view);
    const write = (picture?: Picture): Message => stamped(tableMessage(language, view, picture), stamp);
    state.sentStamp = stamp;
    return this.deliverDrawn(state, hasPicture ? draw : undefined, (picture) => send(write(picture)), dueAt);
  }

  /** What replaces the message of a table that no longer exists. */
  closedMessage(place: Place): Message {
    return note(this.languages.forServer(place).say('closed-gone'));
  }

  hasEditToken({ editToken }: MessageState): boolean {
    return editToken !== undefined && editToken.until > this.clock.now();
  }

  /** Uses an interaction's token if there is one for the message, and the bot's own access otherwise. */
  async #request(state: MessageState, message: string, method: 'PATCH' | 'DELETE', call?: Call): Promise<void> {
    const editToken = [state.editToken, state.earlierEditToken].find(
      (each) => each?.message === message && each.until > this.clock.now(),
    );
    if (editToken) {
      const route: RouteLike = Routes.webhookMessage(
        this.application,
        editToken.token,
        editToken.original ? '@original' : message,
      );
      try {
        return void (await this.api.byToken(method, route, call));
      } catch (error) {
        if (call?.files && mayRefuseFiles(error)) throw error;
        // Using a dead token again counts towards a ban.
        if (error instanceof DiscordAPIError) editToken.until = 0;
      }
    }
    await this.api.asBot(method, Routes.channelMessage(state.place.channel, message), call);
  }

  edit(state: MessageState, id: string, message: Message): Promise<void> {
    return this.#request(state, id, 'PATCH', { body: bodyOf(message), files: message.files });
  }

  async remove(state: MessageState, id: string): Promise<void> {
    await this.#request(state, id, 'DELETE').catch((error: unknown) => {
      if (!failedWith(error, Code.UnknownMessage)) throw error;
    });
  }

  /** Posts the table anew. Asked twice for the same pending post, Discord makes one message. */
  async post(channel: string, { pending }: Post, message: Message): Promise<string> {
    const nonce = pending.find(({ token }) => token === null)?.nonce;
    const call = { body: { ...bodyOf(message), nonce, enforce_nonce: true }, files: message.files };
    return ((await this.api.asBot('POST', Routes.channelMessages(channel), call)) as APIMessage).id;
  }

  /** Replaces a pressed message, through the press's token, if it still shows an open table. */
  async replaceIfLive(token: string, id: string, message: Message): Promise<void> {
    const route = Routes.webhookMessage(this.application, token, id);
    const pressed = (await this.api.byToken('GET', route)) as APIMessage;
    if (showsOpenTable(pressed)) await this.api.byToken('PATCH', route, { body: bodyOf(message) });
  }

  /** The public message with which an interaction was answered, if it was. */
  async postedWith(token: string): Promise<string | undefined> {
    try {
      const { id, flags = 0 } = (await this.api.byToken(
        'GET',
        Routes.webhookMessage(this.application, token),
      )) as APIMessage;
      return flags & MessageFlags.Ephemeral ? undefined : id;
    } catch (error) {
      if (failedWith(error, Code.UnknownWebhook, Code.UnknownMessage, Code.InvalidWebhookToken)) return undefined;
      throw error;
    }
  }
}
