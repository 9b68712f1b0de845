import type { Services } from './context.js';
import type { Gateway } from './gateway.js';
import type { Router } from './router.js';

/** Joins what happens in Discord to the casino, and what happens in the casino to the painter. */
export function listen(gateway: Gateway, router: Router, { casino, painter, tasks }: Services): void {
  const { upkeep, tables, pit } = casino;
  gateway
    .on('interaction', (interaction) => tasks.run('answer', () => router.handle(interaction)))
    .on('arrived', (server) => upkeep.arrive(server))
    .on('departed', (server) => upkeep.depart(server))
    .on('removed', (server) => upkeep.checkServer(server))
    .on('listed', () => upkeep.checkServers())
    .on('message', (channel, id) => painter.noticeMessage(channel, id))
    .on('deleted', (channel, ids) => painter.noticeDeletion(channel, ids))
    .on('error', (error) => tasks.report(error, 'gateway'))
    .on('channelGone', (place) => {
      painter.forget(place.channel);
      tasks.run('close', () => tables.abandon(place));
    });
  pit.on('changed', (place, view) => {
    // Nothing can be painted where the channel or the bot is gone.
    if (view?.closed === 'gone') painter.forget(place.channel);
    else if (view) painter.refresh(place);
  });
  // A process that shared the shard may have died between closing a table and painting that.
  pit.on('visited', (place, view) => {
    if (view?.closed && view.closed !== 'gone') painter.refresh(place);
  });
  upkeep.start({
    isRemovedFrom: (server) => gateway.isRemovedFrom(server),
    review: (place) => painter.refresh(place, false),
  });
}
