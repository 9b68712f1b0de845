import type { ClockView, PlayerView, TableView } from '../../casino/tables/view.js';
import { DECK } from '../../engine/cards.js';
import type { Tenths } from '../../engine/chips.js';
import { isOver } from '../../engine/round.js';
import type { HandView, RoundView } from '../../engine/view.js';
import { ungrouped } from '../../language/figure.js';
import type { Language } from '../../language/language.js';
import { shortName } from '../../runtime/names.js';
import type { Member } from '../../store/schemas/table.js';
import { roundLines, runOnHands } from './hands.js';
import { boldName } from './markdown.js';

/**
 * How much a table says, from the most to the least. Tight shortens the names, and bare also leaves out remarks: both
 * for a phone's sake. Least is bare with a small headline, and tells an absent player only what to press.
 * Brief is for a table that would outgrow a message.
 */
export type Fullness = 'full' | 'tight' | 'bare' | 'least' | 'brief';

/**
 * How the text beside a picture gives the cards, from the most room to the least: a line for each hand, all hands run
 * on, the hands' lines in place of the players' lines (with one line of balances, or without), or not at all.
 */
export type Cards = 'lines' | 'run-on' | 'with-balances' | 'for-purses' | 'none';

/** So that a hand keeps to one line of a phone. */
const NAME_LENGTHS: Record<Fullness, number> = { full: 12, tight: 7, bare: 7, least: 7, brief: 8 };
const COMMITMENT_DIGITS = 32;
/** The most players who are named one by one beside the buttons. */
export const FEW = 3;

export const small = (line: string): string => `-# ${line}`;

export const hasMovedOn = ({ stakes, waited }: PlayerView): boolean => stakes.length > 0 && !waited;

/**
 * The next bets have taken the results' place in the picture: everyone who played has bet again, and so has seen theirs.
 * A bet that waited during the round shows no such thing.
 */
export function showsBets({ round, results, players }: TableView): boolean {
  if (round || !results) return !round;
  const played = players.filter(({ player }) => results.players.some((each) => each.player === player));
  return players.some(hasMovedOn) && played.every(hasMovedOn);
}

/** Everyone whom a table may name, by id. Two who go by one name are called by their usernames. */
export function membersOf({ players, results, previous, unseated }: TableView): Map<string, Member> {
  const all = [...unseated, ...(previous?.players ?? []), ...(results?.players ?? []), ...players];
  return new Map(
    all.map(({ player, name, username }) => {
      const isShared = all.some((other) => other.player !== player && other.name === name);
      return [player, { player, name: isShared ? username : name, username }];
    }),
  );
}

/** A table's message in three parts. */
export interface TableText {
  /** Above the picture: all that it shows, and whatever has no room below it. */
  details: string[];
  /** Between the picture and the buttons. Kept short, since a phone must show all three. */
  status: string[];
  /** Under the moves. */
  smallPrint: string[];
}

/** The phrases that every phase of a table uses. */
export class TableWords {
  readonly brief: boolean;
  readonly bare: boolean;
  readonly #members: Map<string, Member>;
  readonly #names: string[];

  constructor(
    readonly language: Language,
    readonly view: TableView,
    readonly pictured: boolean,
    readonly fullness: Fullness,
    readonly cards: Cards = 'lines',
  ) {
    this.brief = fullness === 'brief';
    this.bare = fullness === 'bare' || fullness === 'least';
    this.#members = membersOf(view);
    this.#names = [...this.#members.values(), ...view.notices].map(({ name }) => name);
  }

  name({ player, name }: { player: string; name?: string }): string {
    const { language } = this;
    const whole = this.#members.get(player)?.name ?? name ?? '';
    const most = NAME_LENGTHS[this.fullness];
    const short = shortName(whole, this.#names, most);
    // A table that would outgrow a message has no room for a whole name.
    const shown = this.brief && short === whole ? shortName(whole, [], most) : short;
    return language.remember(`name ${shown}`, () => boldName(language, shown));
  }

  names(players: Member[]): string {
    const { language } = this;
    const isLong = players.length > FEW || players.reduce((length, { name }) => length + name.length, 0) > 18;
    if (!isLong || players.length === 1)
      return players.map((player) => this.name(player)).join(language.say('list-separator'));
    return language.say('table-names-and-more', {
      name: this.name(players[0] as Member),
      more: players.length - 1,
    });
  }

  /** Short of room on a phone, an unpaid blackjack isn't named, nor is lost insurance, which comes off the result. */
  hands(round: RoundView, nameOf: (player: string) => string): string[] {
    if (this.cards === 'none') return [];
    if (this.cards === 'run-on') return [runOnHands(this.language, round, nameOf)];
    const isShort = this.fullness === 'tight' || this.bare;
    const shorten = (hand: HandView): HandView => ({
      ...hand,
      blackjack: false,
      ...(hand.insuranceNet < 0 && { insurance: 0, net: hand.net + hand.insuranceNet }),
    });
    const seats = isShort ? round.seats.map((seat) => ({ ...seat, hands: seat.hands.map(shorten) })) : round.seats;
    return roundLines(this.language, { ...round, seats }, ({ player }) => nameOf(player), this.brief);
  }

  stakes(stakes: Tenths[]): string {
    return stakes.map((stake) => this.language.chips(stake).text).join(' + ');
  }

  /** In words, since a phone may not count a timestamp down. */
  duration({ seconds }: ClockView): string {
    const { language } = this;
    return language.remember(`duration ${seconds}`, () =>
      seconds > 60 && seconds % 60 === 0
        ? language.say('table-minutes', { minutes: seconds / 60 })
        : language.say('table-seconds', { seconds }),
    );
  }

  notices(): string[] {
    if (this.brief) return [];
    const notices = this.view.notices.filter(({ why }) => this.fullness !== 'least' || why !== 'out-of-time');
    return notices.map((notice) => this.language.say(`notice-${notice.why}`, { name: this.name(notice) }));
  }

  /** Of a dealt-down shoe. A full one under a round's results has just been shuffled. */
  shoe(): string | undefined {
    const { cardsLeft, terms, results } = this.view;
    if (cardsLeft === undefined) return undefined;
    const isShuffled = results && isOver(results.round) && cardsLeft === terms.rules.decks * DECK.length;
    if (isShuffled) return this.language.say('table-shoe-shuffled');
    return this.language.say('table-decks-left', { decks: Math.round((10 * cardsLeft) / DECK.length) / 10 });
  }

  commitment(): string {
    const { number, commitment } = this.view;
    const shoe = this.shoe();
    const values = { round: ungrouped(number), commitment: commitment.slice(0, COMMITMENT_DIGITS) };
    if (shoe) return small(this.language.say('table-shoe-and-commitment', { shoe, commitment: values.commitment }));
    return small(this.language.say('table-next-commitment', values));
  }
}
