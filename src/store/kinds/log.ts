import { values } from '../kind.js';
import { countSchema } from '../schemas/common.js';
import { entrySchema, type LogEntry, paymentSchema, type Transfer } from '../schemas/log.js';

/** That something was done stays, and so does the name of the moderator who did it. */
function entryWithout(entry: LogEntry, player: string): LogEntry {
  const isAbout = (entry.member ?? entry.target)?.player === player;
  if (!isAbout && !entry.reason?.includes(player)) return entry;
  const nameless = isAbout && (entry.member ? { member: null } : { target: null });
  return { ...entry, ...nameless, reason: undefined };
}

function paymentWithout(payment: Transfer, player: string): Transfer {
  if ('placed' in payment) {
    const place = payment.placed.find(({ member }) => member?.player === player);
    return place
      ? { ...payment, placed: payment.placed.map((each) => (each === place ? { ...each, member: null } : each)) }
      : payment;
  }
  const side = (['from', 'to'] as const).find((each) => payment[each]?.player === player);
  return side ? { ...payment, [side]: null } : payment;
}

export const entry = values({
  what: "an entry of the moderators' log",
  key: 'log',
  field: '{number}',
  schema: entrySchema,
  lifetime: 'lasting',
  backup: 'save',
  erasure: { scrub: entryWithout },
  repair: 'remove',
});

export const entryCount = values({
  what: "the count of the log's entries",
  key: 'main',
  field: 'entries',
  schema: countSchema,
  lifetime: 'lasting',
  backup: 'save',
  erasure: 'impersonal',
  repair: 'rebuild',
});

export const payment = values({
  what: 'a payment in the log',
  key: 'payments',
  field: '{number}',
  schema: paymentSchema,
  lifetime: 'lasting',
  backup: 'save',
  erasure: { scrub: paymentWithout },
  repair: 'remove',
});

export const paymentCount = values({
  what: 'the count of payments',
  key: 'main',
  field: 'payments',
  schema: countSchema,
  lifetime: 'lasting',
  backup: 'save',
  erasure: 'impersonal',
  repair: 'rebuild',
});
