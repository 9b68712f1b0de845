import { z } from 'zod';
import type { Casino } from '../casino/casino.js';
import type { Change, Standing } from '../casino/outside/balances.js';
import type { Access } from '../casino/outside/tokens.js';
import { type Tenths, toChips } from '../engine/chips.js';
import { ApiError, obstacleError, whyRefused } from './errors.js';
import * as schemas from './schemas.js';

/** What only Discord knows of a server. */
export type GuildFacts = Omit<z.infer<typeof schemas.guild>, 'id' | 'symbol'>;

/** What a route is answered with, beside the request's own values. */
export interface Call {
  casino: Casino;
  access: Access;
  describeGuild(server: string): Promise<GuildFacts | undefined>;
  /** Counts that many more requests against the server's rate, or refuses. */
  spend(requests: number): void;
}

type Input = Partial<Record<'path' | 'query' | 'header' | 'body', z.ZodObject>>;

/** One source for a route's checks, its types and its part of the OpenAPI description. */
export interface Route<In extends Input = Input, Answer extends z.ZodType = z.ZodType> {
  method: 'get' | 'put' | 'patch';
  path: string;
  summary: string;
  /** It may be asked about a server that isn't the token's. */
  anyServer?: true;
  input: In;
  answer: Answer;
  run(call: Call, input: { [Part in keyof In]: z.output<In[Part]> }): Promise<z.input<Answer>>;
}

const route = <In extends Input, Answer extends z.ZodType>(definition: Route<In, Answer>): Route => definition;

/** A list counts as one more request for each so many rows. */
const ROWS_A_REQUEST = 50;

const balanceOf = (player: string, balance: Tenths): z.infer<typeof schemas.balance> => ({
  user_id: player,
  cash: toChips(balance),
  bank: 0,
  total: toChips(balance),
});

const rankedOf = ({ player, balance, rank }: Standing): z.infer<typeof schemas.rankedBalance> => ({
  rank: rank === undefined ? null : String(rank),
  ...balanceOf(player, balance),
});

const changeRoute = (method: 'put' | 'patch', summary: string): Route =>
  route({
    method,
    path: '/guilds/{guild_id}/users/{user_id}',
    summary,
    input: { path: schemas.userPath, header: schemas.changeHeaders, body: schemas.changeBody },
    answer: schemas.balance,
    async run({ casino, access }, { path, header, body }) {
      if (body.bank) throw new ApiError('no-bank', 'Nothing was changed: Croupier has no bank. Use cash instead.');
      const change: Change = {
        player: path.user_id,
        // A PUT without `cash` adds nothing, rather than setting the balance to 0.
        how: method === 'put' && typeof body.cash === 'number' ? 'set' : 'add',
        amount: body.cash ?? 0,
        reason: body.reason?.trim() || undefined,
      };
      const outcome = await casino.outside.balances.write(access, change, header['idempotency-key']);
      if (typeof outcome === 'string') throw obstacleError(outcome, casino.repository.transactions.clock.now());
      if (outcome.refused) throw new ApiError(outcome.refused, whyRefused(outcome, change));
      return balanceOf(change.player, outcome.balance);
    },
  });

export const ROUTES: readonly Route[] = [
  route({
    method: 'get',
    path: '/guilds/{guild_id}/users/{user_id}',
    summary: "Read a member's balance",
    input: { path: schemas.userPath },
    answer: schemas.rankedBalance,
    run: async ({ casino, access }, { path }) =>
      rankedOf(await casino.outside.balances.look(access.server, path.user_id)),
  }),
  changeRoute('put', "Set a member's balance"),
  changeRoute('patch', "Add to a member's balance, or take from it with a negative amount"),
  route({
    method: 'get',
    path: '/guilds/{guild_id}/users',
    summary: 'List the balances, highest first',
    input: { path: schemas.guildPath, query: schemas.listQuery },
    answer: schemas.leaderboard,
    async run({ casino, access, spend }, { query }) {
      const { balances } = casino.outside;
      const { page, offset = 1, limit = page ? schemas.PAGE_SIZE : Infinity } = query;
      const skipped = Math.max(0, offset - 1);
      const size = Math.max(0, (await balances.count(access.server)) - skipped);
      const onEarlierPages = page ? (page - 1) * limit : 0;
      const rows = Math.max(0, Math.min(limit, size - onEarlierPages));
      if (rows > schemas.MAX_ROWS)
        throw new ApiError(
          'invalid',
          `There are ${size} balances, and an answer holds ${schemas.MAX_ROWS}. Add page=1.`,
        );
      spend(Math.floor(rows / ROWS_A_REQUEST));
      const users = (await balances.list(access.server, skipped + onEarlierPages, rows)).map(rankedOf);
      return page ? { users, page, total_pages: Math.max(1, Math.ceil(size / limit)) } : users;
    },
  }),
  route({
    method: 'get',
    path: '/guilds/{guild_id}',
    summary: "Read the server's name and currency",
    input: { path: schemas.guildPath },
    answer: schemas.guild,
    async run({ casino, access: { server }, describeGuild }) {
      const { currency } = (await casino.repository.transactions.read(server)).settings;
      const facts = await describeGuild(server);
      if (!facts) throw new ApiError('unavailable', 'Discord did not describe the server. Try again in a minute.');
      return { id: server, ...facts, symbol: currency?.emoji ?? currency?.name ?? 'chips' };
    },
  }),
  route({
    method: 'get',
    path: '/applications/@me/guilds/{guild_id}',
    summary: 'Ask whether the token opens a server',
    anyServer: true,
    input: { path: schemas.guildPath },
    answer: schemas.permissions,
    run: async ({ access }, { path }) => ({
      permissions: path.guild_id === access.server ? 1 : 0,
      read_only: access.readOnly,
    }),
  }),
];

/** Checks a request's values against its route, and names each one that is wrong. */
export function readInput({ input }: Route, given: Record<keyof Input, unknown>): Parameters<Route['run']>[1] {
  const parsed = z.object(input as z.ZodRawShape).safeParse(given);
  if (parsed.success) return parsed.data as Parameters<Route['run']>[1];
  const problems = parsed.error.issues.map(({ path, message }) => `${String(path.at(-1))} ${message}`);
  throw new ApiError('invalid', `The request was refused: ${[...new Set(problems)].join('; ')}.`);
}
