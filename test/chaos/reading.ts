// Reads the bot's messages as a member does. Amounts come out in tenths of a chip.

export const tenths = (text) => Math.round(Number(text.replaceAll(',', '').replace('−', '-')) * 10);

const SUITS = { '♠': 'S', '♥': 'H', '♦': 'D', '♣': 'C' };
const cardsIn = (line) =>
  [...line.replaceAll('10', 'T').matchAll(/(\w)([♠♥♦♣])/g)].map(([, rank, suit]) => rank + SUITS[suit]).join(' ');

/** The hand that a line shows, with what it has won or lost if it says so. */
function readHand(line) {
  const nets = [...line.matchAll(/ ([+−][\d,.]+)/g)].map(([, figure]) => tenths(figure));
  return { cards: cardsIn(line), decided: line.includes('· **'), net: nets.reduce((a, b) => a + b, 0) };
}

/** `number` is of the next round, and is read beside its commitment. A round in play has neither in its text. */
export function readTable(text) {
  const closed = text.includes('This table is closed');
  const table = { closed, seats: [], turns: [], timedOut: [], bets: new Map(), decided: true };
  for (const line of text.split('\n').map((each) => each.replace(/^-# /, ''))) {
    const [, number, commitment] = /^Round (\d+)'s commitment.* `(\w{32})`/.exec(line) ?? [];
    const [, turn, name, rest = ''] = /^(▶ )?\*\*(\w+)\*\*(?: \(left\))? (.*)/.exec(line) ?? [];
    if (commitment) Object.assign(table, { number: Number(number), commitment });
    else if (name === 'Dealer') table.dealer = cardsIn(rest);
    else if (/(^| · )bets /.test(rest)) table.bets.set(name, { ready: /ready|✓/.test(rest) });
    else if (rest.startsWith('ran out of time')) table.timedOut.push(name);
    else if (rest.startsWith('`')) {
      const { cards, decided, net } = readHand(rest);
      if (table.seats.at(-1)?.name !== name) table.seats.push({ name, hands: [], net: 0 });
      table.seats.at(-1).hands.push(cards);
      table.seats.at(-1).net += net;
      table.decided &&= decided;
      if (turn) table.turns.push(name);
    }
  }
  table.inPlay = table.turns.length > 0;
  return table;
}

export const handsOn = ({ dealer, seats }) => [
  `Dealer:${dealer}`,
  ...seats.flatMap(({ name, hands }) => hands.map((cards) => `${name}:${cards}`)),
];

const DEEDS = {
  give: /gave ([\d,.]+) chips? to <@\d+>/,
  take: /took ([\d,.]+) chips? from <@\d+>/,
  undo: /undid .*\(entry (\d+)\)/,
  reset: /reset <@\d+>/,
  'reset-all': /reset everyone/,
  close: /closed the table/,
  settings: /changed the settings/,
};

/** The entries of the moderators' log in a page of it, or in a confirmation. */
export function readEntries(text) {
  return [...text.matchAll(/<@\d+> ((?:(?!\n-# )[\s\S])*)\n-# Entry (\d+) · <t:(\d+)/g)].flatMap(
    ([, deed, number, seconds]) => {
      const [action, pattern] = Object.entries(DEEDS).find(([, each]) => each.test(deed)) ?? [];
      if (!action) return [];
      const [, figure] = pattern.exec(deed);
      return {
        deed,
        action,
        number: Number(number),
        at: seconds * 1000,
        player: /<@(\d+)>/.exec(deed)?.[1],
        tag: /Reason: (\w+)/.exec(deed)?.[1],
        ...(figure && (action === 'undo' ? { undoes: Number(figure) } : { amount: tenths(figure) })),
      };
    },
  );
}
