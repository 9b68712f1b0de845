import { sum, type Tenths } from '../engine/chips.js';
import { costOf } from '../engine/moves.js';
import type { Move } from '../engine/round.js';
import { type HandView, type RoundView, viewRound } from '../engine/view.js';
import type { Advisor } from '../odds/advisor.js';
import type { Terms } from '../store/schemas/table.js';
import { memberCells } from './ledger/ledger.js';
import { Refusal } from './refusal.js';
import type { Request } from './request.js';
import { checkMayPlayAt, lastStakesOf } from './tables/seating.js';
import { goneAt } from './tables/shoe.js';
import type { Tables } from './tables/tables.js';
import { termsFor } from './tables/terms.js';
import type { Transactions } from './transactions.js';

export interface Hint {
  round: RoundView;
  hand: HandView;
  /** Best first. */
  moves: { move: Move; expected: Tenths; affordable: boolean }[];
  /** The best move that the player could afford had no cards left the shoe, if that is another. */
  fromFullShoe?: Move;
}

/** What the bet form shows a member. */
export interface BetForm {
  terms: Terms;
  /** With the chips of a bet that the form would replace. */
  balance: Tenths;
  /** The bet that they have now; empty without one. */
  stakes: Tenths[];
  luckyWord: string;
  lastStakes: Tenths[];
  /** A round is in play, so the bet is for the next. */
  waits: boolean;
}

/** Advice for players. The advisor is given the public view and nothing else. */
export class Advice {
  constructor(
    private readonly transactions: Transactions,
    private readonly tables: Tables,
    readonly advisor: Advisor,
  ) {}

  async hint({ server, channel, caller: { player } }: Request): Promise<Hint> {
    const ledger = await this.transactions.read(server, (keys) => [keys.table(channel)]);
    if (!ledger.settings.hints) throw new Refusal('hints-off');
    const table = ledger.transaction.peek(ledger.keys.table(channel));
    const dealt = table?.seats.find((seat) => seat.player === player)?.dealt;
    const round = table?.round && viewRound(table.round);
    const hand = round?.seats.find((seat) => seat.player === player)?.hands.find(({ active }) => active);
    if (!dealt || !round || !hand) throw new Refusal('hint-needs-turn');

    await ledger.load([dealt.wallet]);
    const { balance } = ledger.wallet(dealt.wallet);
    const canAfford = ({ move }: { move: Move }): boolean => costOf(move, hand) <= balance;
    const gone = goneAt(table);
    const worths = await this.advisor.hint(round, player, server, gone);
    const hint = { round, hand, moves: worths.map((each) => ({ ...each, affordable: canAfford(each) })) };
    const usual = gone && (await this.advisor.hint(round, player, server)).find(canAfford)?.move;
    return usual && usual !== worths.find(canAfford)?.move ? { ...hint, fromFullShoe: usual } : hint;
  }

  async betForm({ server, channel, caller: { player } }: Request, tableId: string): Promise<BetForm> {
    const ledger = await this.transactions.read(server, (keys, season) => [
      keys.table(channel),
      ...memberCells(keys, season, player),
    ]);
    const table = ledger.transaction.peekIfSound(ledger.keys.table(channel));
    if (table?.id !== tableId || table.closed) throw new Refusal('table-closed');
    checkMayPlayAt(table, player);
    await ledger.load([player]);
    const { stakes = [], luckyWord = '' } = table.seats.find((seat) => seat.player === player)?.bet ?? {};
    const waits = table.round !== null;
    const balance = ledger.walletOf(player).balance + (waits ? 0 : sum(stakes));
    const terms = waits ? termsFor(table.choice, ledger.settings) : table.terms;
    return { terms, balance, stakes, luckyWord, lastStakes: lastStakesOf(table, player), waits };
  }

  /** The terms of the channel's table, or those that a new table would get. */
  async termsAt(request: Request): Promise<{ terms: Terms; atTable: boolean }> {
    const view = await this.tables.view(request);
    if (view && !view.closed) return { terms: view.terms, atTable: true };
    return { terms: termsFor({}, (await this.transactions.read(request.server)).settings), atTable: false };
  }
}
