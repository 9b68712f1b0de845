import type { Tenths } from '../engine/chips.js';
import type { Payment } from '../store/schemas/log.js';
import type { Member } from '../store/schemas/table.js';
import { dialectOf, readChips } from './amounts.js';
import { checkMayPlay, isExcluded } from './ledger/conduct.js';
import { memberCells } from './ledger/ledger.js';
import { prepareTransfer } from './ledger/transfers.js';
import { addPayment, type Logged } from './moderation/log.js';
import { Refusal } from './refusal.js';
import type { Request } from './request.js';
import { BALANCE_CAP } from './settings.js';
import type { Reads, Transactions } from './transactions.js';

/** Chips that members give each other. */
export class Payments {
  constructor(private readonly transactions: Transactions) {}

  pay({ server, id, caller }: Request, payee: Member, amount: string): Promise<Logged<Payment> & { balance: Tenths }> {
    const players = [caller.player, payee.player];
    const reads: Reads = (keys, season) => [
      keys.entryCount(),
      keys.paymentCount(),
      ...players.flatMap((player) => [...memberCells(keys, season, player), keys.exclusion(player)]),
    ];
    return this.transactions.run({ server, id, queue: 'payments', reads }, async (ledger) => {
      if (!ledger.settings.payments) throw new Refusal('payments-off');
      checkMayPlay(ledger, caller);
      if (payee.player === caller.player) throw new Refusal('pay-yourself');
      const member = { text: payee.name };
      // One answer for a ban and a break: neither is the payer's business.
      if (isExcluded(ledger, payee.player)) throw new Refusal('payee-excluded', { member });
      const chips = readChips(amount, BALANCE_CAP, dialectOf(ledger.settings, caller));
      if (chips === 0) throw new Refusal('nothing-to-adjust', { action: 'give' });

      await ledger.load(players);
      const [from, to] = [ledger.walletOf(caller.player), ledger.walletOf(payee.player)];
      if (chips > from.balance) {
        throw new Refusal('pay-past-balance', { balance: { chips: from.balance }, amount: { chips } });
      }
      if (to.balance + chips > BALANCE_CAP) throw new Refusal('pay-past-cap', { member, cap: { chips: BALANCE_CAP } });
      ledger.recognise(from, caller.name);
      to.name = payee.name;
      await prepareTransfer(ledger, [from, to]);
      ledger.grant(from, -chips);
      ledger.grant(to, chips);
      const named = ({ player, name }: Member): Payment['from'] => ({ player, name });
      return { ...addPayment(ledger, { from: named(caller), to: named(payee), chips }), balance: from.balance };
    });
  }
}
