import type { Card } from '../../engine/cards.js';
import type { Outcome } from '../../engine/round.js';
import type { DealerView } from '../../engine/view.js';
import type { Language } from '../../language/language.js';
import { stampCard } from '../cards/card.js';
import { CARD_SIZES, cardHeightOf, fanOut, fanWidthOf, type Spread } from '../cards/fan.js';
import { shortChips, shortNet } from '../drawing/amounts.js';
import { drawBackdrop } from '../drawing/backdrop.js';
import { type Box, centreOf } from '../drawing/box.js';
import { drawnNameOf, fittedNameOf } from '../drawing/names.js';
import { colourOfNet, GOLD, PRINT_GOLD, WHITE } from '../drawing/palette.js';
import { type Blank, fade, fillBox, type Pen, stroke, traceBox, widthOf, write } from '../drawing/pen.js';
import type { Sprites } from '../drawing/sprites.js';
import { LIT, PLAIN, pillWidthOf, RESULTS, stampPill, type Tone } from '../table/labels.js';
import type { Crowd, Deal, TournamentScene } from './scene.js';

const GROUPS_DRAWN = 3;
/** The same in every phase, so that the buttons below don't jump. */
const SIZE = { width: 720, height: 440 };
const MARGIN = 16;

export type { TournamentScene };

interface Tools {
  pen: Pen;
  sprites: Sprites;
  language: Language;
}

interface Drawn {
  cards: readonly (Card | null)[];
  total: number | undefined;
  tone: Tone;
}

const toneOf = (outcome: Outcome | null, active: boolean): Tone => (outcome ? RESULTS[outcome] : active ? LIT : PLAIN);

const handsOf = ({ hands }: Crowd): Drawn[] =>
  hands.map(({ cards, total, outcome, active }) => ({ cards, total, tone: toneOf(outcome, active) }));

const dealerHand = ({ cards, faceDown, total }: DealerView): Drawn[] => [
  { cards: faceDown ? [...cards, null] : cards, total, tone: total > 21 ? RESULTS.bust : PLAIN },
];

/** Hands side by side, as large as the box allows, each with its total at its foot. */
function drawHands({ pen, sprites }: Tools, hands: readonly Drawn[], box: Box): void {
  const gap = 10;
  const widthWith = (spread: Spread): number =>
    hands.reduce((width, { cards }) => width + fanWidthOf(cards.length, spread) + gap, -gap);
  const spreads = CARD_SIZES.map((size): Spread => ({ size, perRow: 30, loose: false }));
  const fits = (spread: Spread): boolean => widthWith(spread) <= box.width && cardHeightOf(spread.size) <= box.height;
  const spread = spreads.find(fits) ?? (spreads.at(-1) as Spread);
  const [width, height] = [widthWith(spread), cardHeightOf(spread.size)];
  const scale = Math.min(1, box.width / width);

  pen.save();
  pen.translate(Math.round(centreOf(box) - (width * scale) / 2), Math.round(box.y + (box.height - height * scale) / 2));
  pen.scale(scale, scale);
  let x = 0;
  for (const { cards, total, tone } of hands) {
    const places = fanOut(cards.length, spread, x, 0);
    for (const [index, place] of places.entries())
      stampCard(pen, sprites, cards[index] ?? null, place, places[index + 1]);
    x += fanWidthOf(cards.length, spread) + gap;
    if (total === undefined) continue;
    const pill = spread.size >= 86 ? 46 : 34;
    const pillWidth = pillWidthOf(pen, String(total), pill);
    const place = { x: x - gap - pillWidth + 8, y: height - Math.round(pill * 0.6), width: pillWidth, height: pill };
    stampPill(pen, sprites, place, String(total), tone);
  }
  pen.restore();
}

/** A crowd's names if all of them fit whole, with a little squeezing, and else how many it is. */
function captionOf({ pen, language }: Tools, { groups }: Deal, crowd: Crowd, size: number, width: number): string {
  if (groups.length === 1) return language.say('tournament-drawn-everyone');
  const names = crowd.members.map((member) => drawnNameOf(language, member)).join(language.say('list-separator'));
  const fits = crowd.size === crowd.members.length && widthOf(pen, names, size) <= width * 1.4;
  return fits ? names : language.say('tournament-entrants', { count: crowd.size });
}

function drawPlay(tools: Tools, deal: Deal): void {
  const { dealer, groups } = deal;
  const { pen, language } = tools;
  write(pen, language.say('dealer'), 150, 92, { size: 32, colour: PRINT_GOLD, maxWidth: 200 });
  drawHands(tools, dealerHand(dealer), { x: 260, y: 20, width: 200, height: 142 });
  const drawn = groups.slice(0, GROUPS_DRAWN);
  const width = (SIZE.width - 2 * MARGIN) / drawn.length;
  for (const [index, group] of drawn.entries()) {
    const column = { x: MARGIN + index * width + 10, y: 196, width: width - 20, height: 164 };
    const open = group.hands.some(({ active }) => active);
    if (open && drawn.length > 1)
      fillBox(pen, { x: column.x - 6, y: 188, width: width - 8, height: 240 }, 16, '#ffffff1c');
    drawHands(tools, handsOf(group), column);
    write(pen, captionOf(tools, deal, group, 32, column.width), centreOf(column), 403, {
      size: 32,
      colour: open ? GOLD : WHITE,
      maxWidth: column.width,
    });
  }
}

function drawResults(tools: Tools, deal: Deal): void {
  const { dealer, groups } = deal;
  const { pen, language } = tools;
  const rows = [
    { caption: language.say('dealer'), hands: dealerHand(dealer), outcome: undefined },
    ...groups.slice(0, GROUPS_DRAWN).map((group) => ({
      caption: captionOf(tools, deal, group, 26, 170),
      hands: handsOf(group),
      outcome: group.hands.length === 1 ? group.hands[0]?.outcome : undefined,
    })),
  ];
  const height = Math.min(140, (SIZE.height - 2 * MARGIN) / rows.length);
  for (const [index, { caption, hands, outcome }] of rows.entries()) {
    const y = (SIZE.height - height * rows.length) / 2 + index * height;
    const lettering = { size: 26, align: 'left', maxWidth: 170 } as const;
    const middle = y + height / 2 - 6;
    write(pen, caption, 204, middle - (outcome ? 17 : 0), { ...lettering, colour: index === 0 ? PRINT_GOLD : WHITE });
    const colour = colourOfNet(groups[index - 1]?.hands[0]?.net ?? 0);
    if (outcome) write(pen, language.say(`outcome-${outcome}`), 204, middle + 17, { ...lettering, colour });
    drawHands(tools, hands, { x: MARGIN, y, width: 168, height: height - 14 });
  }
}

function drawLeaders({ pen, language }: Tools, leaders: NonNullable<TournamentScene['leaders']>): void {
  const panel = { x: 384, y: MARGIN, width: 320, height: SIZE.height - 2 * MARGIN };
  fillBox(pen, panel, 16, '#00000060');
  write(pen, language.say('tournament-drawn-leaders'), centreOf(panel), 42, {
    size: 26,
    colour: PRINT_GOLD,
    maxWidth: 290,
  });
  for (const [index, { rank, name, score, net, out }] of leaders.entries()) {
    const y = 86 + index * 70;
    const colour = rank === 1 ? GOLD : WHITE;
    write(pen, String(rank), 410, y + 12, { size: 34, colour, maxWidth: 40 });
    const shown = fittedNameOf(pen, language, name, leaders, { size: 28, width: 252 });
    write(pen, shown, 440, y, { size: 28, colour, align: 'left', maxWidth: 252 });
    write(pen, shortChips(language, score, 8), 440, y + 29, {
      size: 26,
      colour: PRINT_GOLD,
      align: 'left',
      maxWidth: 120,
    });
    write(pen, out ? language.say('tournament-drawn-out') : shortNet(language, net, 8), 692, y + 29, {
      size: 26,
      colour: out ? WHITE : colourOfNet(net),
      align: 'right',
      maxWidth: 120,
    });
  }
}

/** The last round is played on red felt, in a gold frame. */
function drawLastFelt(pen: Pen): void {
  fillBox(pen, { x: 0, y: 0, ...SIZE }, 0, fade(pen, 0, SIZE.height, '#6d1424', '#2a070e'));
  traceBox(pen, { x: 5, y: 5, width: SIZE.width - 10, height: SIZE.height - 10 }, 14);
  stroke(pen, GOLD, 4);
}

export function drawTournament(blank: Blank, sprites: Sprites, language: Language, scene: TournamentScene): void {
  const pen = blank(SIZE);
  const tools = { pen, sprites, language };
  const { deal, leaders, last } = scene;
  if (last) drawLastFelt(pen);
  else drawBackdrop(pen, SIZE);
  if (!deal) {
    drawHands(tools, [{ cards: [null, null], total: undefined, tone: PLAIN }], {
      x: 0,
      y: 70,
      width: SIZE.width,
      height: 170,
    });
    write(pen, language.say('tournament-same-cards'), SIZE.width / 2, 305, { size: 40, colour: GOLD, maxWidth: 680 });
    write(pen, language.say('tournament-drawn-secret'), SIZE.width / 2, 362, {
      size: 30,
      colour: WHITE,
      maxWidth: 680,
    });
  } else if (leaders) {
    drawResults(tools, deal);
    drawLeaders(tools, leaders);
  } else {
    drawPlay(tools, deal);
  }
}
