import type { Move } from '../../engine/round.js';
import { type Rules, ruleSetOf, rulesOf } from '../../engine/rules.js';
import { type Advisor, type Chart, type MoveWorth, TooBusy } from '../../odds/advisor.js';
import { oddsKeyOf } from '../../odds/rules-key.js';
import { progressOf } from '../../store/coach.js';
import { Unreadable } from '../../store/errors.js';
import type { Progress, Question } from '../../store/schemas/coach.js';
import type { Ledger } from '../ledger/ledger.js';
import { Refusal } from '../refusal.js';
import type { Request } from '../request.js';
import { freshTermsFor } from '../tables/terms.js';
import type { Transactions } from '../transactions.js';
import { LATEST, type Scope } from './archive.js';
import { type Drill, drillOf, turnOf } from './drill.js';
import { MOST_ROUNDS } from './filing.js';
import { PUPIL, suitsAnyShoe, viewOf } from './question.js';
import type { Mistake, Reviews } from './reviews.js';
import { afterAnswer, afterMiss, MOST_RETRIES, NO_PROGRESS, nextQuestion, retryOf } from './syllabus.js';

/** Damaged progress is begun again, rather than keeping the player from practice. */
function progressIn({ transaction, keys }: Ledger, player: string): Progress | undefined {
  try {
    return transaction.get(progressOf(keys, player));
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** The player's chart is for the server's rules, so a hand under other rules fills no cell of it. */
const countsForChart = ({ settings }: Ledger, { rules }: Question): boolean =>
  !rules || oddsKeyOf(rulesOf(rules)) === oddsKeyOf(freshTermsFor({}, settings).rules);

const questionOf = ({ hand, dealer, move, rules, choices, best }: Mistake): Question => ({
  cards: [...hand.cards],
  dealer,
  insurance: move === 'insure' || move === 'even-money' || move === 'decline',
  rules,
  played: { choices, best },
});

/** Has a hand that was missed elsewhere asked next in practice. */
export async function addMiss(ledger: Ledger, player: string, question: Question): Promise<void> {
  const cell = progressOf(ledger.keys, player);
  await ledger.transaction.load([cell]);
  const stored = progressIn(ledger, player);
  const before = stored ?? NO_PROGRESS;
  const { cells, retries } = afterMiss(before, question, 0, false);
  ledger.transaction.set(cell, {
    ...before,
    retries,
    cells: countsForChart(ledger, question) ? cells : before.cells,
    question: stored?.question ?? question,
  });
}

/** Whether the chart has this move in that cell. "double-or-stand" is a double wherever two cards are asked about. */
const isOnChart = ({ sections }: Chart, cell: number, move: Move): boolean =>
  sections.flatMap(({ rows }) => rows.flatMap(({ moves }) => moves))[cell]?.split('-')[0] === move;

/** A private drill, with no chips and no clock. */
export class Practice {
  constructor(
    private readonly transactions: Transactions,
    private readonly advisor: Advisor,
    private readonly reviews: Reviews,
  ) {}

  /**
   * Begins or resumes, after taking in the mistakes that the caller has made at tables since last time. With the scope
   * of a review it takes in that review's mistakes, new or not, and asks them before anything else.
   */
  async start(request: Request, scope?: Scope): Promise<Drill> {
    const known = scope ? [] : ((await this.#read(request)).progress?.reviewed ?? []);
    const found = await this.reviews.mistakes(request, scope ?? LATEST, known).catch((error: unknown) => {
      // Practice can begin without the new mistakes, which the next start will pick up.
      if (!scope && (error instanceof Refusal || error instanceof TooBusy)) return { rounds: [], mistakes: [] };
      throw error;
    });
    const questions = found.mistakes.map(questionOf).filter(suitsAnyShoe).slice(0, MOST_RETRIES);
    const drill = await this.#change(request, (stored, ledger) => {
      const before = stored ?? NO_PROGRESS;
      const reviewed = [...new Set([...found.rounds, ...before.reviewed])].sort((a, b) => b - a).slice(0, MOST_ROUNDS);
      let progress: Omit<Progress, 'question'> = { ...before, reviewed, last: undefined };
      // The costliest is asked at once. Unless they were asked for, the others come between other hands.
      for (const [place, question] of [...questions.entries()].reverse()) {
        const missed = afterMiss(progress, question, scope ? place : progress.answered + 2 * place, true);
        progress = countsForChart(ledger, question) ? missed : { ...missed, cells: progress.cells };
      }
      return { ...progress, question: (scope && questions[0]) || nextQuestion(progress) };
    });
    // Begun now, so that the first verdict needn't wait for it. Whoever needs it later asks again.
    this.chart(request, drill.rules).catch(() => {});
    return drill;
  }

  /** Judges the move and asks the next hand. A press on any other turn changes nothing. */
  async answer(request: Request, turn: string, move: Move): Promise<Drill> {
    const drill = await this.current(request);
    if (drill.turn !== turn || !drill.moves.includes(move)) return drill;
    const { question, preset, rules, cell, moves } = drill;
    const worths = await this.advisor.drill(viewOf(question, rules), PUPIL, request.server);
    // A review also counted the neighbours' cards, and what it recommended is never marked wrong.
    const best =
      move === question.played?.best ? move : (worths.find((each) => moves.includes(each.move)) as MoveWorth).move;
    // A row of the chart stands for several hands, and following it is right even where one of them is an exception.
    const right = move === best || (cell !== undefined && isOnChart(await this.chart(request, rules), cell, move));
    return this.#change(request, (stored, ledger) => {
      if (!stored) throw new Refusal('practice-over');
      if (turnOf(stored) !== turn) return stored;
      const asked = retryOf(stored, question) ? question : { ...question, rules: ruleSetOf(preset, rules) };
      const progress = afterAnswer(stored, asked, right);
      if (!countsForChart(ledger, asked)) progress.cells = stored.cells;
      return { ...progress, question: nextQuestion(progress), last: { question, move, best, right } };
    });
  }

  async current(request: Request): Promise<Drill> {
    const { ledger, progress } = await this.#read(request);
    if (!progress) throw new Refusal('practice-over');
    return drillOf(ledger, progress);
  }

  async chart({ server }: Request, rules: Rules): Promise<Chart> {
    return (await this.advisor.analyse(rules, server)).chart;
  }

  async #read({ server, caller }: Request): Promise<{ ledger: Ledger; progress: Progress | undefined }> {
    const ledger = await this.transactions.read(server, (keys) => [progressOf(keys, caller.player)]);
    return { ledger, progress: progressIn(ledger, caller.player) };
  }

  #change(
    { server, id, caller: { player } }: Request,
    change: (stored: Progress | undefined, ledger: Ledger) => Progress,
  ): Promise<Drill> {
    return this.transactions.run(
      { server, id, queue: `practice:${player}`, reads: (keys) => [progressOf(keys, player)] },
      (ledger) => {
        const cell = progressOf(ledger.keys, player);
        const progress = change(progressIn(ledger, player), ledger);
        ledger.transaction.set(cell, progress);
        return drillOf(ledger, progress);
      },
    );
  }
}
