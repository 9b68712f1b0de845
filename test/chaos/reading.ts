// Reads the bot's messages as a member does. Amounts come out in tenths of a chip.

export const tenths = (text) => Math.round(Number(text.replaceAll(',', '').replace('−', '-')) * 10);

const SUITS = { '♠': 'S', '♥': 'H', '♦': 'D', '♣': 'C' };
const cardsIn = (line) =>
  [...line.replaceAll('10', 'T').matchAll(/(\w)([♠♥♦♣])/g)].map(([, rank, suit]) => rank + SUITS[suit]).join(' ');

export function readTable(text) {
  const table = { closed: text.includes('This table is closed'), seats: [], turns: [], bets: new Map() };
  for (const line of text.split('\n')) {
    const [, number, kind, hex] = /^-# Round (\d+) (commitment|seed) `(\w+)`/.exec(line) ?? [];
    const [, name, rest] = /^\*\*(\w+)\*\*(.*)/.exec(line) ?? [];
    if (kind === 'commitment') Object.assign(table, { number: Number(number), commitment: hex });
    else if (kind === 'seed') table.results = { number: Number(number), seed: hex };
    else if (/^(▶ )?`/.test(line)) table.seats.at(-1).hands.push(cardsIn(line));
    else if (name === 'Dealer') table.dealer = cardsIn(rest);
    else if (rest === '' || rest === ' (left)') table.seats.push({ name, hands: [] });
    else if (rest?.includes('· balance')) table.seats.push({ name, hands: [], net: tenths(rest.split(' ')[1]) });
    else if (rest?.startsWith(',')) table.turns.push(name);
    else if (name) table.bets.set(name, { ready: rest.includes('ready') });
  }
  table.inPlay = !!table.dealer && !table.results;
  return table;
}

const DEEDS = {
  give: /gave ([\d,.]+) chips to <@\d+>/,
  take: /took ([\d,.]+) chips from <@\d+>/,
  undo: /undid .*\(entry (\d+)\)/,
  reset: /reset <@\d+>/,
  'reset-all': /reset everyone/,
  close: /closed the table/,
  settings: /changed the settings/,
};

/** The entries of the moderators' log in a page of it, or in a confirmation. */
export function readEntries(text) {
  return [...text.matchAll(/<@\d+> ([\s\S]*?)\n-# Entry (\d+) · <t:(\d+)/g)].map(([, deed, number, seconds]) => {
    const [action, pattern] = Object.entries(DEEDS).find(([, each]) => each.test(deed));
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
  });
}
