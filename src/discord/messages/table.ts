import { type APIComponentInContainer, ComponentType } from 'discord-api-types/v10';
import type { TableView } from '../../casino/tables/view.js';
import type { Language } from '../../language/language.js';
import { altTextOf } from '../../picture/alt-text.js';
import type { Picture, TableScene } from '../../picture/drawing/scene.js';
import { attach, FELT_GREEN, MAX_TEXT, type Message, text } from './parts.js';
import { fitsPhone } from './phone.js';
import { limitsOf, rulesName, termsLine } from './rules.js';
import { betweenRoundsText } from './table-between-rounds.js';
import { bettingRows, closedRows, moveRows, otherRows } from './table-buttons.js';
import { inPlayText } from './table-in-play.js';
import {
  type Cards,
  FEW,
  type Fullness,
  hasMovedOn,
  membersOf,
  showsBets,
  small,
  type TableText,
  TableWords,
} from './table-words.js';

const CLOSED_GREY = 0x6d6f78;

export function sceneOf(view: TableView): TableScene {
  const { terms, round, results, players } = view;
  const shown = round ?? results?.round ?? null;
  const forgotten = shown?.seats.map(({ player }) => ({ player, name: '', username: '' })) ?? [];
  const members = [...forgotten, ...membersOf(view).values()];
  return {
    rules: shown && !showsBets(view) ? shown.rules : terms.rules,
    minimum: terms.minimum,
    maximum: terms.maximum,
    ...(view.cardsLeft !== undefined && { shoe: { decks: terms.rules.decks, cardsLeft: view.cardsLeft } }),
    round: shown,
    bets: showsBets(view) ? players.map(({ player, stakes, ready }) => ({ player, stakes, ready })) : [],
    names: Object.fromEntries(members.map(({ player, name, username }) => [player, { name, username }])),
  };
}

/** The title and the rules line, which show only until a round has been dealt on them. */
function headOf({ language, view, fullness }: TableWords): string[] {
  if (view.round || view.closed || view.results) return [];
  const title = `### ${language.say(view.solo ? 'table-title-solo' : 'table-title')}`;
  return [...(fullness === 'least' ? [] : [title]), small(termsLine(language, view.terms))];
}

function newTermsOf({ language, view: { terms }, bare }: TableWords): string {
  if (!bare) return termsLine(language, terms);
  return `${rulesName(language, terms.preset, terms.rules)} · ${language.say('terms-limits', limitsOf(language, terms))}`;
}

function write(words: TableWords): TableText {
  const { language, view, pictured } = words;
  const { details, status, smallPrint } = view.round ? inPlayText(words, view.round) : betweenRoundsText(words);
  const hasChanged = view.results && view.newTerms && !view.closed;
  return {
    details: [
      ...headOf(words),
      // The picture says the same, and a phone has no room for both at full size.
      ...(pictured ? details.map(small) : details),
      ...(hasChanged ? [small(language.say('table-new-terms', { terms: newTermsOf(words) }))] : []),
      // During a round the commitment has had its use, and /verify still shows it.
      ...(view.closed || view.round ? [] : [words.commitment()]),
    ],
    status,
    smallPrint: smallPrint.map(small),
  };
}

const linesOf = ({ details, status, smallPrint }: TableText): string[] => [...details, ...status, ...smallPrint];

/** What a small table tries, in order, when its full text is too tall for a phone. */
function shorterForms({ round, results, players }: TableView, pictured: boolean): [Fullness, Cards][] {
  const forms: [Fullness, Cards][] = [['tight', 'lines']];
  if (!pictured) return [...forms, ['bare', 'lines']];
  // The first bets have no cards to make room with.
  if (!round && !results) return [...forms, ['least', 'lines']];
  forms.push(['tight', 'run-on'], ['bare', 'run-on']);
  // Whether to insure doesn't depend on the players' cards, so for that step the picture alone may show them.
  if (round) return round.phase === 'insurance' ? [...forms, ['bare', 'none']] : forms;
  forms.push(['bare', 'with-balances']);
  // The cards go only once the next round's betting has begun.
  if (players.some(hasMovedOn)) return [...forms, ['bare', 'for-purses'], ['bare', 'none']];
  return [...forms, ['least', 'with-balances'], ['least', 'for-purses']];
}

/** The fullest text that fits: a phone's screen if the table is a small one, and a message in any case. */
function tableText(language: Language, view: TableView, pictured: boolean, rows: number): TableText {
  const written = (fullness: Fullness, cards?: Cards): TableText =>
    write(new TableWords(language, view, pictured, fullness, cards));
  const full = written('full');
  if (linesOf(full).join('\n').length > MAX_TEXT) return written('brief');
  const hands = (view.round ?? view.results?.round)?.seats.flatMap((seat) => seat.hands).length ?? 0;
  const fits = (text: TableText): boolean => fitsPhone(linesOf(text), rows, pictured, view.round !== null);
  if (hands > FEW || view.players.length > FEW || fits(full)) return full;
  let shorter = full;
  for (const form of shorterForms(view, pictured)) {
    shorter = written(...form);
    if (fits(shorter)) break;
  }
  return shorter;
}

/** The table's one message. Its text is complete without the picture. */
export function tableMessage(language: Language, view: TableView, picture?: Picture): Message {
  const { round, closed } = view;
  const moves = round ? moveRows(language, view, round) : [];
  const rows = round ? otherRows(language, view, round) : (closed ? closedRows : bettingRows)(language, view);
  const { details, status, smallPrint } = tableText(language, view, !!picture, moves.length + rows.length);
  const [gallery, file] = picture ? attach(picture, 'table', altTextOf(language, sceneOf(view))) : [];
  const components: APIComponentInContainer[] = [];
  const addText = (all: string[]): unknown => all.length > 0 && components.push(text(...all));
  addText(details);
  // Next to the buttons, because a phone shows only the end of a full table's message.
  if (gallery ?? details.length > 0) components.push(gallery ?? { type: ComponentType.Separator });
  addText(status);
  components.push(...moves);
  addText(smallPrint);
  components.push(...rows);
  return {
    components: [{ type: ComponentType.Container, accent_color: closed ? CLOSED_GREY : FELT_GREEN, components }],
    files: file && [file],
  };
}
