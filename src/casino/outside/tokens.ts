import { hash, randomBytes } from 'node:crypto';
import type { Token } from '../../store/schemas/api.js';
import type { Ledger } from '../ledger/ledger.js';
import { type Actor, addToLog, type Logged } from '../moderation/log.js';
import { withLog } from '../moderation/moderators.js';
import { Refusal } from '../refusal.js';
import type { Request } from '../request.js';
import type { Transactions } from '../transactions.js';

const MAX_TOKENS = 10;
export const MAX_TOKEN_NAME = 32;
/** Nothing that Markdown or a mention is made of, so that a name is typed as it is shown. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._'-]*$/u;

/** A token begins with its server's id, which says where to look for its hash. */
const TOKEN = /^croupier_(\d{17,20})_[0-9a-f]{48}$/;

/** A token that was shown to the API, and the one server that it opens. */
export interface Access extends Token {
  server: string;
}

export interface NewToken extends Logged {
  name: string;
  /** The only copy. */
  secret: string;
}

const tidy = (typed: string): string => typed.normalize('NFC').trim().replace(/\s+/g, ' ');

const named = (tokens: readonly Token[], name: string): Token | undefined =>
  tokens.find((token) => token.name.toLowerCase() === name.toLowerCase());

function freeHostName(tokens: readonly Token[]): string {
  let name = 'host';
  for (let number = 2; named(tokens, name); number++) name = `host-${number}`;
  return name;
}

export async function tokensOf({ transaction, keys }: Ledger): Promise<Token[]> {
  await transaction.load([keys.cell('tokens')]);
  return transaction.get(keys.cell('tokens')) ?? [];
}

async function addToken(ledger: Ledger, actor: Actor, typed: string | undefined, readOnly: boolean): Promise<NewToken> {
  const { transaction, keys, now } = ledger;
  const tokens = await tokensOf(ledger);
  const name = tidy(typed ?? freeHostName(tokens));
  if (!NAME.test(name) || name.length > MAX_TOKEN_NAME) throw new Refusal('token-name', { most: MAX_TOKEN_NAME });
  if (named(tokens, name)) throw new Refusal('token-name-taken', { name: { text: name } });
  if (tokens.length >= MAX_TOKENS) throw new Refusal('too-many-tokens', { most: MAX_TOKENS });
  const secret = `croupier_${keys.server}_${randomBytes(24).toString('hex')}`;
  transaction.set(keys.cell('tokens'), [...tokens, { name, hash: hash('sha256', secret), readOnly, at: now }]);
  return { name, secret, ...addToLog(ledger, actor, { action: readOnly ? 'read-token' : 'write-token', token: name }) };
}

/** The moderator role isn't enough: a token would go on working after its maker had lost the role. */
function checkManager({ caller }: Request): void {
  if (!caller.manager) throw new Refusal('tokens-need-manager');
}

/** What lets other bots and scripts into a server. */
export class Tokens {
  constructor(private readonly transactions: Transactions) {}

  async list(request: Request): Promise<Token[]> {
    checkManager(request);
    return tokensOf(await this.transactions.read(request.server));
  }

  create(request: Request, name: string, readOnly: boolean): Promise<NewToken> {
    return withLog(this.transactions, request, (ledger) => {
      checkManager(request);
      return addToken(ledger, request.caller, name, readOnly);
    });
  }

  createAsHost(server: string, name?: string): Promise<NewToken> {
    return withLog(this.transactions, { server }, (ledger) => addToken(ledger, 'host', name, false));
  }

  revoke(request: Request, name: string): Promise<Logged> {
    return withLog(this.transactions, request, async (ledger) => {
      checkManager(request);
      const tokens = await tokensOf(ledger);
      const token = named(tokens, tidy(name));
      if (!token) throw new Refusal('no-such-token');
      const others = tokens.filter((each) => each !== token);
      ledger.transaction.set(ledger.keys.cell('tokens'), others);
      return addToLog(ledger, request.caller, { action: 'revoke-token', token: token.name });
    });
  }

  /** A server that has removed the bot can't revoke its tokens, so they open nothing until the bot is back. */
  async admit(secret: string): Promise<Access | undefined> {
    const server = TOKEN.exec(secret)?.[1];
    if (!server || (await this.transactions.store.removedAt(server)) !== 0) return undefined;
    const tokens = await tokensOf(await this.transactions.read(server, (keys) => [keys.cell('tokens')]));
    const wanted = hash('sha256', secret);
    const token = tokens.find((each) => each.hash === wanted);
    return token && { ...token, server };
  }
}
