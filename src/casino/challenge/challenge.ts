import type { Move } from '../../engine/round.js';
import { HOUR } from '../../runtime/clock.js';
import type { Cell, Keys } from '../../store/keys.js';
import type { Badge } from '../../store/schemas/badges.js';
import type { Attempt, Challenger, Sheet } from '../../store/schemas/challenge.js';
import { checkMayPlay } from '../ledger/conduct.js';
import type { Ledger } from '../ledger/ledger.js';
import type { CasinoParts } from '../parts.js';
import { Refusal } from '../refusal.js';
import type { Request } from '../request.js';
import type { Transactions } from '../transactions.js';
import { addAnswer, attemptAt, isFinished } from './attempt.js';
import { type Best, bestOf, placeOf, scoreOf } from './ranking.js';
import { endOf, latestCell, previousCell, Sheets, todaysSheet, yesterdayOf } from './sheets.js';
import { askedOf, type ChallengeView, nameOfHand, type Turn, verdictOf } from './view.js';

/** A member's record in the challenge, and their badges. */
export interface Keepsakes {
  record: Challenger | undefined;
  badges: Badge[];
}

/** Whoever is in the middle of a challenge when the day turns may go on, unless they pause for this long. */
const GRACE = HOUR;

const cellsFor = (keys: Keys, player: string): Cell<unknown>[] => [
  latestCell(keys),
  keys.exclusion(player),
  keys.cell('challenger', player),
];

/** A day's challenge. Only the latest two are stored, so an earlier day gives undefined. */
export async function sheetOf({ transaction, keys }: Ledger, day: number): Promise<Sheet | undefined> {
  for (const cell of [latestCell(keys), previousCell(keys)]) {
    await transaction.load([cell]);
    const sheet = transaction.peekIfSound(cell);
    if (sheet?.day === day) return sheet;
  }
  return undefined;
}

async function viewOf(ledger: Ledger, sheet: Sheet, player: string, badges: Badge[] = []): Promise<ChallengeView> {
  const attempt = await attemptAt(ledger, sheet, player);
  const { day, preset, rules, hands } = sheet;
  const results = attempt.answers.map(({ cost }) => cost === 0);
  const view = {
    day,
    preset,
    rules,
    endsAt: endOf(ledger, sheet),
    results,
    verdict: verdictOf(sheet, attempt),
    badges,
  };
  const next = hands[results.length];
  if (!isFinished(attempt)) return { ...view, next: next && askedOf(next) };
  const streak = ledger.transaction.peek(ledger.keys.cell('challenger', player))?.days.now ?? 1;
  const place = await placeOf(ledger, sheet, attempt);
  return { ...view, result: { ...scoreOf(attempt), streak, points: attempt.points ?? 0, ...place } };
}

const isUnderWay = ({ now }: Ledger, day: number, attempt: Attempt | undefined): boolean =>
  attempt?.day === day && now - attempt.answeredAt < GRACE;

/** Ten hands a day, the same for everyone in a server. */
export class Challenge {
  readonly #transactions: Transactions;
  readonly #sheets: Sheets;

  constructor({ transactions, advisor }: CasinoParts) {
    this.#transactions = transactions;
    this.#sheets = new Sheets(transactions, advisor);
  }

  /** Where the caller stands in today's challenge. */
  async open({ server, caller }: Request): Promise<ChallengeView> {
    for (;;) {
      const ledger = await this.#transactions.read(server, (keys) => cellsFor(keys, caller.player));
      checkMayPlay(ledger, caller);
      const sheet = todaysSheet(ledger);
      if (sheet?.hands.length) return viewOf(ledger, sheet, caller.player);
      await this.#sheets.draw(server);
    }
  }

  /** Judges the move. A press on any hand but the one that is next changes nothing. */
  async answer(request: Request, { day, hand }: Turn, move: Move): Promise<ChallengeView> {
    const { server, id, caller } = request;
    const { player } = caller;
    const operation = { server, id, queue: `challenge:${player}`, reads: (keys: Keys) => cellsFor(keys, player) };
    const answered = await this.#transactions.run(operation, async (ledger) => {
      checkMayPlay(ledger, caller);
      const sheet = await sheetOf(ledger, day);
      const latest = ledger.transaction.get(ledger.keys.cell('challenger', player))?.attempt;
      if (!sheet || (sheet !== todaysSheet(ledger) && !isUnderWay(ledger, day, latest))) {
        throw new Refusal('challenge-over');
      }
      if (sheet.hands.length === 0) return undefined;
      const attempt = await attemptAt(ledger, sheet, player);
      const next = sheet.hands[attempt.answers.length];
      const chosen = next && nameOfHand(next) === hand && next.costs.find(([each]) => each === move);
      const badges = chosen
        ? await addAnswer(ledger, sheet, caller, attempt, { move: chosen[0], cost: chosen[1] })
        : [];
      return { ledger, sheet, badges };
    });
    return answered ? viewOf(answered.ledger, answered.sheet, player, answered.badges) : this.open(request);
  }

  /** The caller's finished challenge of that day, to be shared. */
  async finished({ server, caller }: Request, day: number): Promise<{ results: boolean[]; streak: number }> {
    const ledger = await this.#transactions.read(server, (keys) => cellsFor(keys, caller.player));
    checkMayPlay(ledger, caller);
    const record = ledger.transaction.peek(ledger.keys.cell('challenger', caller.player));
    if (record?.attempt.day !== day || !isFinished(record.attempt)) throw new Refusal('challenge-over');
    return { results: record.attempt.answers.map(({ cost }) => cost === 0), streak: record.days.now };
  }

  async yesterdaysBest(server: string): Promise<Best | undefined> {
    const ledger = await this.#transactions.read(server, (keys) => [latestCell(keys), previousCell(keys)]);
    const sheet = await sheetOf(ledger, yesterdayOf(ledger));
    return sheet && bestOf(ledger, sheet);
  }

  async keepsakesOf(server: string, player: string): Promise<Keepsakes> {
    const { transaction, keys } = await this.#transactions.read(server, (keys) => [
      keys.cell('challenger', player),
      keys.cell('badges', player),
    ]);
    return {
      record: transaction.peekIfSound(keys.cell('challenger', player)),
      badges: transaction.peekIfSound(keys.cell('badges', player)) ?? [],
    };
  }
}
