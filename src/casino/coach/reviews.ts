import { type RuleSet, ruleSetOf, withFreshShoe } from '../../engine/rules.js';
import type { Advisor } from '../../odds/advisor.js';
import type { Decision } from '../../odds/judge.js';
import { KeyedQueue } from '../../runtime/keyed-queue.js';
import { Refusal } from '../refusal.js';
import type { Request } from '../request.js';
import type { Transactions } from '../transactions.js';
import { Archive, type Scope } from './archive.js';
import { type Review, type ReviewedRound, reviewOf } from './review.js';

export type Mistake = Decision & { rules: RuleSet };

/** The most reviews in progress for one server: enough for the players of two full tables. */
const MOST_IN_A_SERVER = 14;
const MOST_IN_ALL = 64;
/** Each used shoe takes an analysis of its own, so a review with more of them estimates their house edges. */
const MOST_EXACT_SHOES = 3;

/**
 * Reviews, worked out when asked for. A server has one in progress, which hands the advisor one round at a time, so
 * servers take turns. Past the bounds a review is refused before anything is read.
 */
export class Reviews {
  readonly #archive: Archive;
  readonly #servers = new KeyedQueue(MOST_IN_A_SERVER);
  readonly #waiting = new Set<string>();

  constructor(
    transactions: Transactions,
    private readonly advisor: Advisor,
  ) {
    this.#archive = new Archive(transactions);
  }

  review(request: Request, scope: Scope): Promise<Review> {
    const {
      server,
      caller: { player },
    } = request;
    return this.#inTurn(request, async () => {
      const filed = await this.#archive.find(server, player, scope);
      const exact = filed.filter(({ record }) => record.gone).length <= MOST_EXACT_SHOES;
      const rounds: ReviewedRound[] = [];
      for (const { number, record } of filed) {
        const judged = await this.advisor.judge(record, player, server);
        if (!judged) continue;
        const { rules, gone } = judged;
        const isUsed = gone.length > 0;
        const expectation = isUsed
          ? await this.advisor.expectation(rules, gone, exact, server)
          : (await this.advisor.analyse(rules, server)).expectation;
        rounds.push({
          ...judged,
          number,
          expectation,
          estimated: isUsed && !exact,
          tournament: record.deal === 'shared',
        });
      }
      if (rounds.length > 0) return reviewOf(rounds, player, scope);
      if (scope.kind === 'round') throw new Refusal('bad-record', { round: String(scope.number) });
      throw new Refusal(scope.kind === 'latest' ? 'review-no-rounds' : 'review-not-your-tournament');
    });
  }

  /** The numbers of the caller's rounds, and their own mistakes in all but the `known` ones, costliest first. */
  mistakes(
    request: Request,
    scope: Scope,
    known: readonly number[],
  ): Promise<{ rounds: number[]; mistakes: Mistake[] }> {
    const { server, caller } = request;
    return this.#inTurn(request, async () => {
      const filed = await this.#archive.find(server, caller.player, scope);
      const mistakes: Mistake[] = [];
      for (const { record } of filed.filter(({ number }) => !known.includes(number))) {
        const judged = await this.advisor.judge(record, caller.player, server);
        if (!judged) continue;
        const rules = ruleSetOf(
          typeof record.rules === 'string' ? record.rules : record.rules.preset,
          withFreshShoe(judged.rules),
        );
        // Practice has a full shoe, so it can't ask a hand whose best move a used shoe had changed.
        for (const each of judged.decisions)
          if (each.by === 'player' && each.cost > 0 && !each.fromFullShoe) mistakes.push({ ...each, rules });
      }
      return { rounds: filed.map(({ number }) => number), mistakes: mistakes.sort((a, b) => b.cost - a.cost) };
    });
  }

  async #inTurn<T>({ server, caller }: Request, work: () => Promise<T>): Promise<T> {
    const key = `${server}/${caller.player}`;
    const hasRoom = !this.#waiting.has(key) && this.#waiting.size < MOST_IN_ALL;
    const result = hasRoom && this.#servers.run(server, work);
    if (!result) throw new Refusal('review-busy');
    this.#waiting.add(key);
    return result.finally(() => this.#waiting.delete(key));
  }
}
