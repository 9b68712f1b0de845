import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { noPost } from '../../casino/posts/post.js';
import type { Refusal } from '../../casino/refusal.js';
import type { SeasonStatus } from '../../casino/seasons/seasons.js';
import { standingsAltOf } from '../../picture/standings/alt-text.js';
import { upTo } from '../../runtime/cache-size.js';
import { MINUTE } from '../../runtime/clock.js';
import type { Post } from '../../store/schemas/post.js';
import type { Podium, SeasonsState } from '../../store/schemas/seasons.js';
import { withPicture } from '../messages/parts.js';
import { refusalText } from '../messages/refusal.js';
import { standingsCaption, standingsMessage, standingsOfPodium, standingsScene } from '../messages/standings.js';
import { championsOf, passRole } from '../seasons/champion.js';
import type { Frame, Subject } from '../sync/kind.js';
import type { LiveMessage } from '../sync/live-message.js';
import type { LiveParts } from './parts.js';

/** Its id is the season's number. */
interface PodiumView extends Subject, SeasonStatus {
  podium: Podium;
  /** What kept the bot from passing the champion's role on. */
  obstacle: Refusal | undefined;
}

function frameOf({ languages, renderQueue }: LiveParts, view: PodiumView): Frame {
  const { server, podium, obstacle } = view;
  const { championRole, startingChips, zone } = view.settings;
  const language = languages.forServer({ server, locale: view.seasons.locale });
  const standings = standingsOfPodium(language, podium, zone);
  const scene = standingsScene(language, standings);
  const champions = championsOf(podium).length;
  const numbers = { season: podium.number, next: podium.number + 1 };
  const more = [
    '',
    obstacle
      ? refusalText(language, obstacle)
      : championRole && champions > 0 && language.say('podium-role', { role: `<@&${championRole}>`, champions }),
    podium.by === 'points'
      ? language.say('podium-next-points', numbers)
      : language.say('podium-next', { ...numbers, chips: language.chips(startingChips) }),
  ];
  return {
    subject: view.id,
    version: `season ${podium.number} ${podium.endedAt}`,
    ending: 'announced',
    draw: () => renderQueue.draw({ kind: 'standings', scene, catalogue: language.catalogue }),
    write: (picture) =>
      picture
        ? withPicture(
            standingsCaption(language, standings, ...more),
            picture,
            scene.kind,
            standingsAltOf(language, scene),
          )
        : standingsMessage(language, standings, ...more),
  };
}

/** Format 2 stored only the time of the first try, whose nonce and stamp followed from the podium. */
function postOf(server: string, { post, triedAt: at }: SeasonsState['unposted'][number], podium: Podium): Post {
  if (post || at === undefined) return post ?? noPost();
  const nonce = createHash('sha256').update(`${server}:${podium.number}:${podium.endedAt}`).digest('hex').slice(0, 25);
  return { ...noPost(), pending: [{ token: null, at, nonce, stamps: [7_000_000 + podium.number] }] };
}

/** A server's podiums are posted one at a time, oldest first, so that the role ends with the latest champion. */
export function livePodium(parts: LiveParts): LiveMessage<PodiumView> {
  const { seasons } = parts.casino;
  const passedRoles = new LRUCache<string, Pick<PodiumView, 'obstacle'>>(upTo(10_000));

  async function finish({ server, id }: Subject, refusedIn?: string): Promise<void> {
    const next = await seasons.update(server, (state) => {
      state.unposted = state.unposted.filter(({ number }) => String(number) !== id);
      state.refusedIn = refusedIn;
      return state.unposted[0];
    });
    if (next) live.refresh({ server, channel: next.channel });
  }

  const live = parts.sync.add<PodiumView>({
    name: 'podium',
    async read({ server, channel }) {
      const status = await seasons.status(server);
      const [waiting] = status.seasons.unposted;
      if (waiting?.channel !== channel) return undefined;
      const subject = { server, channel, id: String(waiting.number) };
      const podium = await seasons.podium(server, waiting.number);
      if (!podium) return void (await finish(subject));
      const key = `${server} ${podium.endedAt} ${podium.number}`;
      const passed = passedRoles.get(key);
      const pass = async (): Promise<undefined> => {
        const obstacle = await passRole(parts, server, status.settings.championRole, championsOf(podium));
        passedRoles.set(key, { obstacle });
      };
      return {
        view: { ...subject, ...status, podium, obstacle: passed?.obstacle },
        post: postOf(server, waiting, podium),
        errand: passed ? undefined : pass,
        onRefused: () => finish(subject, channel),
      };
    },
    frameOf: (view) => frameOf(parts, view),
    async changePost({ server, id }, change) {
      const podium = await seasons.podium(server, Number(id));
      return seasons.update(server, ({ unposted }, now) => {
        const waiting = unposted.find(({ number }) => String(number) === id);
        if (!waiting || !podium) return undefined;
        waiting.post = postOf(server, waiting, podium);
        change(waiting.post, now);
        return waiting.post;
      });
    },
    clearAway: (subject) => finish(subject),
    async abandon({ server, channel }) {
      const [waiting] = (await seasons.status(server)).seasons.unposted;
      if (waiting?.channel === channel) await finish({ server, channel, id: String(waiting.number) }, channel);
    },
  });

  // The chore stays due while a podium waits, so that another process posts it if this one is killed.
  parts.casino.chores.add('podiums', async (server) => {
    const [waiting] = (await seasons.status(server)).seasons.unposted;
    if (waiting) parts.sync.review('podium', { server, channel: waiting.channel });
    return waiting && parts.clock.now() + MINUTE;
  });
  return live;
}
