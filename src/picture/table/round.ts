import { isOver } from '../../engine/round.js';
import type { RoundView, SeatView } from '../../engine/view.js';
import type { Language } from '../../language/language.js';
import { shortNet } from '../drawing/amounts.js';
import { bottomOf } from '../drawing/box.js';
import { colourOfNet } from '../drawing/palette.js';
import { fillBox, type Pen } from '../drawing/pen.js';
import type { TableScene } from '../drawing/scene.js';
import type { Sprites } from '../drawing/sprites.js';
import { drawConfetti, isBigWin, isWinningBlackjack, stampRays } from './celebration.js';
import { stampTable } from './felt.js';
import { drawDealer, drawHand } from './hand.js';
import { stampGlow } from './labels.js';
import type { Layout, PlacedHand } from './layout.js';
import { MOTTO_HEIGHT, payoutMottoOf, stampMotto } from './motto.js';
import { plateNameOf, stampPlate } from './plate.js';
import { drawShoeGauge } from './shoe-gauge.js';
import { liftAt, railAt } from './table-shape.js';

/** The hole card has turned, and the results are still to come. */
const isDealersTurn = (round: RoundView): boolean => !isOver(round) && round.dealer.cards.length > 1;

function mottoOf(language: Language, round: RoundView, big: boolean): [text: string, lit: boolean] {
  if (round.phase === 'insurance') return [language.say('felt-insurance-pays'), true];
  if (round.phase === 'void') return [language.say('felt-void'), true];
  if (isDealersTurn(round)) return [language.say('felt-dealers-turn'), true];
  if (round.seats.some(({ hands, net }) => net > 0 && hands.some(({ outcome }) => outcome === 'blackjack')))
    return [language.say('felt-blackjack'), true];
  return big ? [language.say('felt-big-win'), true] : [payoutMottoOf(language, round.rules), false];
}

/** Prints between the dealer and the players, if there is room. */
function drawMotto(pen: Pen, sprites: Sprites, layout: Layout, motto: [text: string, lit: boolean]): void {
  const top = bottomOf(layout.dealer.box) + liftAt(layout, layout.dealer.box.x);
  const headOf = ({ box, fan }: PlacedHand): number =>
    box.y + liftAt(layout, fan.box.x + fan.box.width - fan.size * 0.3);
  const bottom = Math.min(...layout.seats.flatMap((seat) => (layout.curved ? seat.hands.map(headOf) : seat.box.y)));
  if (bottom - top >= MOTTO_HEIGHT + (layout.curved ? -4 : 16))
    stampMotto(pen, sprites, layout, (top + bottom) / 2 + 2, ...motto);
}

/** Rays behind each blackjack and each hand of a big win, and confetti once they are paid. */
function drawCelebration(pen: Pen, sprites: Sprites, layout: Layout, big: ReadonlySet<SeatView>, over: boolean): void {
  const winners = layout.seats.flatMap(({ seat, hands }) =>
    hands.filter(({ hand }) => isWinningBlackjack(hand) || (big.has(seat) && hand.net > 0)),
  );
  const isAhead = layout.seats.some(({ seat, hands }) => seat.net > 0 && hands.some((hand) => winners.includes(hand)));
  if (over && isAhead && layout.curved) drawConfetti(pen, 116, railAt(layout, 0) - 40);
  for (const { fan } of winners) if (fan.size) stampRays(pen, sprites, fan.box, fan.size);
}

export function drawRound(
  pen: Pen,
  sprites: Sprites,
  language: Language,
  scene: TableScene,
  round: RoundView,
  layout: Layout,
): void {
  stampTable(pen, sprites, language, layout, scene.minimum, scene.maximum);
  drawShoeGauge(pen, language, scene);
  const big = new Set(round.seats.filter((seat) => isOver(round) && isBigWin(seat, scene.maximum)));
  drawCelebration(pen, sprites, layout, big, isOver(round));
  drawMotto(pen, sprites, layout, mottoOf(language, round, big.size > 0));
  if (isDealersTurn(round)) stampGlow(pen, sprites, layout.dealer.box, layout.dealer.size);
  drawDealer(pen, sprites, language, layout.dealer, round.dealer, language.say('felt-dealer'));
  for (const { seat, hands, box, plate } of layout.seats) {
    const lit = seat.hands.some(({ active }) => active);
    if (!layout.curved) fillBox(pen, box, plate.height / 2, lit ? '#ffe9a022' : '#00140a38');
    for (const hand of hands) drawHand(pen, sprites, language, hand, big.has(seat));
    // A lone hand's own result already says it.
    const summed = isOver(round) && seat.hands.some((hand, index) => index > 0 || hand.insurance > 0);
    const figure = summed
      ? {
          text: seat.net ? shortNet(language, seat.net, plate.width > 240 ? 10 : 6) : language.say('felt-even'),
          colour: colourOfNet(seat.net),
        }
      : undefined;
    stampPlate(pen, sprites, layout, plate, { ...plateNameOf(language, scene, seat.player), lit, figure });
  }
}
