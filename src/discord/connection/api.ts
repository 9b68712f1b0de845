import { EventEmitter } from 'node:events';
import {
  DiscordAPIError,
  type RawFile,
  REST,
  RESTEvents,
  type RESTOptions,
  type RequestMethod,
  type RouteLike,
} from '@discordjs/rest';
import { type APIInteraction, RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import { Agent } from 'undici';
import { MINUTE, SECOND, systemClock } from '../../runtime/clock.js';
import type { Metrics } from '../../runtime/metrics.js';
import { DiscordClock } from './discord-clock.js';
import { makeRequest } from './transport.js';

export { RESTJSONErrorCodes as Code };

export interface Call {
  body?: unknown;
  files?: RawFile[];
  query?: URLSearchParams;
  dispatcher?: Agent;
}

/** A longer wait for a rate limit fails the request instead, so that nothing queues up behind it. */
const LONGEST_WAIT = 6 * SECOND;

/** Without a bound, a backlog opens a connection for each answer, and the cost of those keeps the backlog going. */
const MOST_ANSWER_CONNECTIONS = 128;

/** The bot is under strain with this many requests in flight, and for this long after it has met a rate limit. */
const STRAIN = { requests: 64, afterLimit: 10 * SECOND };

export const failedWith = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  error instanceof DiscordAPIError && codes.includes(error.code as RESTJSONErrorCodes);

export const isForbidden = (error: unknown): boolean =>
  failedWith(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.MissingPermissions);

/** Discord turned the request down for a reason that might be its files, whatever code it gave. */
export const mayRefuseFiles = (error: unknown): boolean =>
  error instanceof DiscordAPIError &&
  [400, 403, 413].includes(error.status) &&
  !failedWith(
    error,
    RESTJSONErrorCodes.MissingAccess,
    RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
    RESTJSONErrorCodes.InvalidActionOnArchivedThread,
    RESTJSONErrorCodes.ThreadLocked,
  );

async function send(rest: REST, auth: boolean, method: Method, route: RouteLike, call: Call): Promise<unknown> {
  const request = { auth, method: method as RequestMethod, fullRoute: route, ...call };
  try {
    return await rest.request(request);
  } catch (error) {
    // A kept-alive connection that the other side has closed: the one network error that the library doesn't retry.
    if ((error as NodeJS.ErrnoException).code !== 'UND_ERR_SOCKET') throw error;
    return rest.request(request);
  }
}

type Method = `${RequestMethod}`;

/** Discord's HTTP API. */
export class Api extends EventEmitter<{ filesRefused: [interaction: APIInteraction, error: unknown] }> {
  readonly #bot: REST;
  /** Interaction tokens are exempt from the global limit, and a 401 for one must not erase the bot's token. */
  readonly #interactions: REST;
  readonly #answers = new Agent({ connections: MOST_ANSWER_CONNECTIONS });
  #inFlight = 0;
  #limitedAt = -Infinity;

  constructor(
    readonly url: string,
    token: string,
    metrics: Metrics,
    /** Is set by each answer. */
    readonly clock = new DiscordClock(systemClock),
  ) {
    super();
    const options = {
      api: url,
      makeRequest: this.#makeRequest,
      timeout: 10 * SECOND,
      // There is a bucket for each token and channel, and the default keeps them for an hour.
      handlerSweepInterval: MINUTE,
      rejectOnRateLimit: ({ retryAfter }: { retryAfter: number }) => retryAfter > LONGEST_WAIT,
    };
    this.#bot = new REST(options).setToken(token);
    this.#interactions = new REST({ ...options, globalRequestsPerSecond: Infinity });
    for (const rest of [this.#bot, this.#interactions]) {
      rest.on(RESTEvents.RateLimited, ({ scope }) => {
        this.#limitedAt = clock.monotonic();
        metrics.rateLimited(scope);
      });
    }
  }

  readonly #makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
    const sentAt = this.clock.monotonic();
    this.#inFlight++;
    try {
      const response = await makeRequest(url, init);
      this.clock.noteAnswer(response.headers.get('date'), sentAt);
      if (response.status === 429) this.#limitedAt = this.clock.monotonic();
      return response;
    } finally {
      this.#inFlight--;
    }
  };

  /** Requests that can be done without should be. */
  get isStrained(): boolean {
    return this.#inFlight >= STRAIN.requests || this.clock.monotonic() - this.#limitedAt < STRAIN.afterLimit;
  }

  asBot(method: Method, route: RouteLike, call: Call = {}): Promise<unknown> {
    return send(this.#bot, true, method, route, call);
  }

  /** An interaction's callback. These have connections of their own, so that no edit can hold one up. */
  async answer(interaction: APIInteraction, call: Call): Promise<unknown> {
    const route = Routes.interactionCallback(interaction.id, interaction.token);
    try {
      return await this.byToken('POST', route, { dispatcher: this.#answers, ...call });
    } catch (error) {
      if (call.files?.length && mayRefuseFiles(error)) this.emit('filesRefused', interaction, error);
      throw error;
    }
  }

  /** For routes that hold an interaction's token. */
  byToken(method: Method, route: RouteLike, call: Call = {}): Promise<unknown> {
    return send(this.#interactions, false, method, route, call);
  }

  close(): void {
    for (const rest of [this.#bot, this.#interactions]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }
}
