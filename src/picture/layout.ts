import type { HandView, RoundView, SeatView } from '../engine/view.js';
import type { Box } from './box.js';
import { fanHeightOf, fanOut, fanWidthOf, type Spread } from './fan.js';
import { spanOf } from './rows.js';
import {
  type Block,
  captionHeightOf,
  chooseSeating,
  DEALER_TOP,
  dealerCountOf,
  handHeightOf,
  handWidthOf,
  headroomOf,
  plateHeightOf,
  ROOM,
  ROW_GAP,
  SEAT_GAP,
  type Seating,
  tallestOf,
} from './seating.js';
import { CENTRE, liftAt, RAIL_INSET, type TableShape } from './table-shape.js';

export interface Fan {
  size: number;
  /** Around all the cards. */
  box: Box;
  cards: Box[];
}

export interface PlacedHand {
  hand: HandView;
  /** Around the cards, the total and the caption. */
  box: Box;
  fan: Fan;
  caption: Box;
}

export interface PlacedSeat {
  seat: SeatView;
  hands: PlacedHand[];
  /** Both as on a straight rail: a curved one bends the plate. */
  box: Box;
  plate: Box;
}

export interface Layout extends TableShape {
  dealer: Fan;
  seats: PlacedSeat[];
}

/** The hands keep this far from the plates on a curved rail. */
const RAIL_CLEARANCE = 16;
const WIDEST_PADDING = 70;

function placeFan(count: number, spread: Spread, centre: number, y: number): Fan {
  const width = fanWidthOf(count, spread);
  const x = Math.round(centre - width / 2);
  return {
    size: spread.size,
    box: { x, y, width, height: fanHeightOf(count, spread) },
    cards: fanOut(count, spread, x, y),
  };
}

function placeHand(hand: HandView, seating: Seating, x: number, bottom: number): PlacedHand {
  const { spread } = seating;
  const [width, height] = [handWidthOf(hand, spread), handHeightOf(hand, spread)];
  const y = Math.round(bottom - height - liftAt(seating, x + width / 2));
  const captionHeight = captionHeightOf(spread.size);
  return {
    hand,
    box: { x, y, width, height },
    fan: placeFan(hand.cards.length, spread, x + width / 2, y + headroomOf(spread.size)),
    caption: { x, y: y + height - captionHeight, width, height: captionHeight },
  };
}

function placeSeat({ seat, lines }: Block, seating: Seating, box: Box): PlacedSeat {
  const plateHeight = plateHeightOf(seating.spread.size);
  const plate = { ...box, y: box.y + box.height - plateHeight, height: plateHeight };
  let bottom = lines.reduce((y, line) => y - line.height, plate.y - (seating.curved ? RAIL_CLEARANCE : 0));
  const hands = lines.flatMap((line) => {
    bottom += line.height;
    let x = Math.round(box.x + (box.width - line.width) / 2);
    return line.hands.map((hand) => {
      const placed = placeHand(hand, seating, x, bottom);
      x += placed.box.width;
      return placed;
    });
  });
  return { seat, hands, box, plate };
}

function placeRow(row: Block[], seating: Seating, y: number): PlacedSeat[] {
  const span = spanOf(
    row.map(({ width }) => width),
    SEAT_GAP,
  );
  const padding = Math.min(WIDEST_PADDING, Math.floor((ROOM - span) / row.length));
  let x = Math.round(CENTRE - (span + padding * row.length) / 2);
  return row.map((block) => {
    const box = { x, y, width: block.width + padding, height: tallestOf(row) };
    x += box.width + SEAT_GAP;
    return placeSeat(block, seating, box);
  });
}

/** Gives everything in a round its place. Seats read like text: from the left, and row by row. */
export function layOut(round: RoundView): Layout {
  const seating = chooseSeating(round);
  const { height, curved, rows, spread, spare } = seating;
  const gap = ROW_GAP + Math.min(12, Math.floor(spare / (rows.length + 1)));
  let y = height - RAIL_INSET + plateHeightOf(spread.size) / 2 - spanOf(rows.map(tallestOf), gap);
  const seats = rows.flatMap((row) => {
    const placed = placeRow(row, seating, y);
    y += tallestOf(row) + gap;
    return placed;
  });
  return { height, curved, seats, dealer: placeFan(dealerCountOf(round), seating.dealer, CENTRE, DEALER_TOP) };
}
