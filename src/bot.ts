import { commands } from '../commands/index.js';
import { openCasino } from './casino/casino.js';
import { fairShuffler } from './casino/shuffler.js';
import type { Shuffler } from './casino/tables/table-transaction.js';
import { Api } from './discord/connection/api.js';
import { DiscordClock } from './discord/connection/discord-clock.js';
import { Gateway } from './discord/connection/gateway.js';
import { guildFacts } from './discord/connection/guild-facts.js';
import { inviteLink } from './discord/connection/invite.js';
import { MemberFinder } from './discord/interactions/members.js';
import { Router } from './discord/interactions/router.js';
import { openLive } from './discord/live/index.js';
import { EntrantAnswers } from './discord/replies/entrant-answers.js';
import { MessageSync } from './discord/sync/message-sync.js';
import { Sender } from './discord/sync/sender.js';
import { listen } from './discord/wiring.js';
import type { Config } from './host/config.js';
import { statusOf } from './host/monitor.js';
import { observe } from './host/observe.js';
import { checkLogins, identifyApplication } from './host/startup/application.js';
import { offerCommands } from './host/startup/commands.js';
import { serveHealth } from './host/startup/health.js';
import { openStore } from './host/startup/store.js';
import { type Startup, waitFor } from './host/startup/waiting.js';
import { Languages } from './language/languages.js';
import { Advisor } from './odds/advisor.js';
import { RenderQueue } from './picture/render-queue.js';
import { type Clock, SECOND, systemClock } from './runtime/clock.js';
import type { Fatal } from './runtime/fatal.js';
import type { Log } from './runtime/log.js';
import { Metrics } from './runtime/metrics.js';
import { createReporter } from './runtime/reporter.js';
import { Tasks } from './runtime/tasks.js';

export interface Bot {
  /** Settles if Discord ends the connection for good. */
  fatal: Promise<Fatal>;
  /** Waits until nothing is in progress. */
  idle(): Promise<void>;
  /** Takes no more interactions, finishes those that it has, and lets go of everything. */
  stop(): Promise<void>;
}

export interface Surroundings {
  log: Log;
  clock?: Clock;
  shuffler?: Shuffler;
  /** The folder of catalogues, if not the package's own. */
  locales?: string;
  /** With false, a round's results are shown at once in every server. */
  reveal?: boolean;
  /** Threads to use in place of the bot's own. The bot neither starts nor ends them. */
  threads?: { renderQueue: RenderQueue; advisor: Advisor };
  /** Ends a start that is waiting. */
  signal?: AbortSignal;
}

/** Less than the ten seconds that Docker waits before it kills. */
const FINISH_WITHIN = 8 * SECOND;

async function assemble(
  config: Config & { token: string },
  surroundings: Surroundings,
  startup: Startup,
): Promise<Omit<Bot, 'stop'>> {
  const { log, onStop } = startup;
  const clock = new DiscordClock(startup.clock, log);
  const { shuffler = fairShuffler } = surroundings;
  const languages = new Languages(surroundings.locales, ({ file, key, why }) =>
    log.warn(`${file}: English stands in for the message ${key}: ${why}`),
  );
  const metrics = new Metrics();
  const tasks = new Tasks(createReporter(log, metrics, clock));
  const api = new Api(config.apiUrl, config.token, metrics, clock, log);
  onStop(() => api.close());
  const watched = await serveHealth(config, metrics, api.ban, startup);
  const application = await identifyApplication(api, startup);
  watched.storage = await openStore(config, application, startup);
  const { store } = watched.storage;

  const { renderQueue, advisor } = surroundings.threads ?? {
    renderQueue: new RenderQueue(clock),
    advisor: new Advisor(),
  };
  if (!surroundings.threads) onStop(() => Promise.all([renderQueue.close(), advisor.close()]));
  const casino = openCasino(store, clock, shuffler, advisor, tasks);
  observe(casino, metrics, log);
  const sender = new Sender(api, application, clock, tasks, log);
  const sync = new MessageSync(casino, sender, clock, tasks);
  const entrantAnswers = new EntrantAnswers(api, languages, clock, tasks);
  const shared = { api, casino, sync, entrantAnswers, renderQueue, languages, clock, tasks };
  const gateway = new Gateway(config, api);
  const members = new MemberFinder((server) => gateway.guild(server), clock);
  const live = openLive({ ...shared, ownsThread: (id) => gateway.ownsThread(id), reveals: surroundings.reveal });
  const services = { ...shared, members, live, supportUrl: config.supportUrl, servesApi: !!config.httpApi };

  const router = new Router(services, commands, metrics, config.floodLimit, (server) => gateway.isRemovedFrom(server));
  listen(gateway, router, services);
  onStop(async () => {
    casino.upkeep.stop();
    sync.stop();
    await gateway.close();
    await tasks.finished(FINISH_WITHIN);
  });

  watched.gateway = gateway;
  if (config.httpApi) {
    // Imported here, so that a bot without the API spends no memory on its framework.
    const { serveApi } = await import('./api/server.js');
    onStop(
      await serveApi(config.httpApi, {
        casino,
        clock,
        describeGuild: guildFacts(gateway, api, clock),
        health: () => watched.health().then((body) => ({ status: statusOf(body), body })),
        report: (error) => tasks.report(error, 'api'),
      }),
    );
    log.info(`The HTTP API listens on ${config.httpApi.host}, port ${config.httpApi.port}.`);
  }
  await offerCommands({ api, application, guild: config.guildId }, { commands, languages, gateway }, startup);
  if (!surroundings.threads) renderQueue.warm();
  await waitFor("Discord's gateway", () => checkLogins(api, config).then(() => gateway.connect(config.token)), startup);
  log.info(`Croupier is ready. Invite it to a server: ${inviteLink(application)}`);
  return { fatal: new Promise((resolve) => gateway.once('fatal', resolve)), idle: () => tasks.finished() };
}

export async function startBot(config: Config & { token: string }, surroundings: Surroundings): Promise<Bot> {
  const { log, clock = systemClock } = surroundings;
  const stopping = new AbortController();
  const signal = AbortSignal.any([stopping.signal, surroundings.signal ?? stopping.signal]);
  const steps: (() => unknown)[] = [];
  const startup: Startup = { log, clock, signal, onStop: (step) => steps.push(step) };
  const stop = async (): Promise<void> => {
    stopping.abort();
    for (const step of steps.splice(0).reverse()) await step();
  };
  try {
    return { ...(await assemble(config, surroundings, startup)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
