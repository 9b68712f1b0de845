import { COPY_JOB } from '../casino/outside/write-log.js';
import type { Gateway } from './connection/gateway.js';
import { copyApiWrites } from './interactions/api-log.js';
import type { Services } from './interactions/context.js';
import { copyToLogChannel } from './interactions/log-channel.js';
import type { Router } from './interactions/router.js';
import { keepSeasons } from './seasons/chore.js';

/** Joins what happens in Discord to the casino and to the message loop. */
export function listen(gateway: Gateway, router: Router, services: Services): void {
  const { api, casino, languages, sync, tasks } = services;
  const { availability, upkeep, chores, repository } = casino;
  availability.checkConnection = (server, overdueMs) => gateway.isAlive(server, overdueMs);
  availability.banEndedAt = () => api.ban.endedAt;
  repository.transactions.onSettings = (server, settings) => languages.noteSettings(server, settings);
  repository.transactions.onLogged = (server, logged) => {
    const { entry, locale } = logged;
    const id = `${'follows' in entry ? 'p' : 'e'}${entry.number}.${entry.at}`;
    tasks.run('log', () => copyToLogChannel(services, { server, locale, id }, logged));
  };
  casino.tournaments.director.lookUpIn = (server) => services.members.in(server);
  api.on('filesRefused', ({ guild_id: server, channel }, error) => {
    if (server && channel) sync.droppedPictures.record({ server, channel: channel.id }, 'refused', error);
  });
  gateway
    .on('interaction', (interaction) => tasks.run('answer', () => router.handle(interaction)))
    .on('arrived', (server) => upkeep.arrive(server))
    .on('departed', (server) => upkeep.depart(server))
    .on('removed', (server) => upkeep.checkServer(server))
    .on('listed', () => upkeep.checkServers())
    .on('message', (channel, id) => sync.watcher.noticeMessage(channel, id))
    .on('edited', (message) => sync.watcher.noticeEdit(message))
    .on('deleted', (channel, ids) => sync.watcher.noticeDeletion(channel, ids))
    .on('threadArchived', ({ channel }) => sync.watcher.noticeArchiving(channel))
    .on('error', (error) => tasks.report(error, 'gateway'))
    .on('channelGone', (place) => {
      sync.forget(place);
      upkeep.abandon(place);
      tasks.run('close', () => casino.gameNights.channelGone(place));
    });
  casino.agenda.handle(COPY_JOB.kind, (server) => copyApiWrites(services, server));
  chores.add('seasons', (server) => keepSeasons(services, server));
  upkeep.start({
    isRemovedFrom: (server) => gateway.isRemovedFrom(server),
    review: (kind, place) => sync.review(kind, place),
  });
}
