import { type APIComponentInContainer, ComponentType } from 'discord-api-types/v10';
import type { TournamentView } from '../../../casino/tournaments/view.js';
import type { Language } from '../../../language/language.js';
import type { Picture } from '../../../picture/drawing/scene.js';
import type { Subject } from '../../../picture/subject.js';
import { LEADERS_DRAWN, NAMES_DRAWN } from '../../../picture/tournament/scene.js';
import { reviewId } from '../coach-ids.js';
import { attach, button, type Line, lines, type Message, row, text } from '../parts.js';
import { handButton, tournamentButtons } from './buttons.js';
import { dealText, resultText } from './deal.js';
import {
  headline,
  invitationText,
  isLastRound,
  lowerLines,
  newsText,
  placeLines,
  podiumText,
  raceLine,
  shortLine,
  statusText,
  walkoverLine,
} from './text.js';

const PURPLE = 0x7a5af8;
const GOLD = 0xf6cd62;
const PLACES_SHOWN = 6;
const GREY = 0x6d6f78;
/** Discord allows 1,024, and may count an emoji as two. */
const MAX_ALT_TEXT = 512;

/** A view that may be the result of the round before, with what comes after it. */
type Shown = TournamentView & { next?: 'bets' | 'podium' };

/** How a round ended, as a step of its own that tells nothing of the places. */
export function revealOf(view: TournamentView): Shown {
  const isLast = view.phase === 'finished';
  return {
    ...view,
    phase: 'moves',
    step: view.step - 1,
    round: view.round - (isLast ? 0 : 1),
    next: isLast ? 'podium' : 'bets',
  };
}

/** What the message's picture shows, if it has one. No press changes it before its step ends. */
export function subjectOf(language: Language, view: TournamentView): Subject | undefined {
  const { phase, standings, deal, round } = view;
  if (view.display !== 'picture' || phase === 'entry' || phase === 'cancelled') return undefined;
  const { catalogue } = language;
  const places = standings.slice(0, PLACES_SHOWN).map(({ place, name, username, chips, net, out }) => ({
    rank: place,
    name: { name, username },
    score: chips,
    net,
    out: !!out,
  }));
  if (phase === 'finished') {
    const title = language.say('tournament-title');
    const subtitle = language.say('tournament-podium-subtitle', { entrants: standings.length, rounds: round });
    return { kind: 'standings', catalogue, scene: { kind: 'podium', title, subtitle, places } };
  }
  const leaders = phase === 'bets' ? places.slice(0, LEADERS_DRAWN) : undefined;
  const groups = deal?.groups.map(({ size, members, hands }) => ({
    size,
    hands,
    members: members.slice(0, NAMES_DRAWN).map(({ name, username }) => ({ name, username })),
  }));
  return {
    kind: 'tournament',
    catalogue,
    scene: { deal: deal && groups && { dealer: deal.dealer, groups }, leaders, last: isLastRound(view) },
  };
}

/** What goes above the picture, what the picture shows, and what goes next to the buttons. */
function partsOf(language: Language, view: Shown, pictured: boolean): Record<'head' | 'shown' | 'foot', Line[]> {
  if (view.next && view.deal) {
    const { blackjack, total } = view.deal.dealer;
    const dealer = blackjack ? 'blackjack' : total > 21 ? 'bust' : 'total';
    const title = language.say('tournament-round-over', { round: view.round, dealer, total });
    const results = pictured ? resultText(language, view, false) : [];
    const foot = [...results, language.say(view.next === 'podium' ? 'tournament-counting' : 'tournament-bets-next')];
    return { head: [`### ${title}`], shown: resultText(language, view, true), foot };
  }
  const race = isLastRound(view) && raceLine(language, view);
  const short = shortLine(language, view);
  const shortAtFirst = view.round === 1 && short;
  switch (view.phase) {
    case 'entry':
      return { head: invitationText(language, view), shown: [], foot: [] };
    case 'cancelled': {
      const why = view.cancellation ?? 'outage';
      return {
        head: [language.say('tournament-called-off', { why, buyIn: language.chips(view.terms.buyIn) })],
        shown: [],
        foot: [walkoverLine(language, view), short],
      };
    }
    case 'finished': {
      const [title, ...rest] = podiumText(language, view);
      return {
        head: [title],
        shown: placeLines(language, view, PLACES_SHOWN),
        foot: [...lowerLines(language, view, PLACES_SHOWN), ...rest, short],
      };
    }
    case 'bets':
      return {
        head: [headline(language, view), shortAtFirst],
        shown: view.deal
          ? [...resultText(language, view, true), ...placeLines(language, view, LEADERS_DRAWN)]
          : [language.say('tournament-same-cards')],
        foot: [...(race ? [race] : newsText(language, view)), ...statusText(language, view)],
      };
    case 'moves':
      return {
        head: [headline(language, view), race, shortAtFirst],
        shown: dealText(language, view, true),
        foot: [...(pictured ? dealText(language, view, false) : []), ...statusText(language, view)],
      };
  }
}

/** The tournament's one message. Without the picture, its text says all that the picture would have. */
export function tournamentMessage(language: Language, view: Shown, picture?: Picture): Message {
  const { head, shown, foot } = partsOf(language, view, !!picture);
  const alt = [...lines(...shown).replace(/\\(.)|[*`]/g, '$1')].slice(0, MAX_ALT_TEXT).join('');
  const [gallery, file] = picture ? attach(picture, 'tournament', alt) : [];
  const components: APIComponentInContainer[] = [text(...head)];
  if (shown.length > 0) components.push(gallery ?? text(...shown));
  if (lines(...foot)) components.push(text(...foot));
  const review = reviewId({ kind: 'tournament', first: view.number - view.round + 1, last: view.number });
  if (view.phase === 'finished') components.push(row(button(language.say('tournament-button-review'), review)));
  else if (view.next === 'bets') components.push(row(handButton(language, view)));
  else if (view.phase !== 'cancelled' && !view.next) components.push(...tournamentButtons(language, view));
  const accent_color =
    view.phase === 'cancelled' ? GREY : view.phase === 'finished' || isLastRound(view) ? GOLD : PURPLE;
  return {
    components: [{ type: ComponentType.Container, accent_color, components }],
    files: file && [file],
  };
}
