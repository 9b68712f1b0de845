import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES, MAX_ROWS } from '../../src/balances/limits.js';
import { readBalances } from '../../src/balances/read.js';
import { writeBalances } from '../../src/balances/write.js';
import { Refusal } from '../../src/casino/refusal.js';
import { refusalText } from '../../src/discord/messages/refusal.js';
import { loadLanguage } from '../../src/language/language.js';
import { cases } from '../engine/cases.js';

const RUNS = { seed: 13, numRuns: 150 };
const [A, B] = ['812345678901234561', '923456789012345672'];
const SERVER = '200000000000000000';
const english = loadLanguage();

/** The balances in chips with the remarks on them, or the refusal's words. */
async function read(text, options) {
  try {
    const { balances, ...remarks } = await readBalances(Buffer.from(text), { server: SERVER, ...options });
    return { chips: Object.fromEntries([...balances].map(([id, tenths]) => [id, tenths / 10])), ...remarks };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refusalText(english, error).replace(/\\|\u200b/g, '');
  }
}

const CAUSES = {
  'ids that a spreadsheet has shortened': /Line 2: the id was turned into a number/,
  'ids that a spreadsheet has rounded': /rounded the ids to 15 digits/,
  'one member twice': /Lines 2 and 3 name the same member/,
  'names without ids': /no column of ids/,
  'a bad amount changes nothing for anyone': /Line 3: that is not an amount/,
  'two columns that could be the balance': /the balance: coins, credits\. Say which with `column`/,
  'a named column that is no balance': /no column of balances among these: rank, name\./,
  'a signed amount': /Line 2: an import sets balances, and doesn't add to them/,
  'an SQLite file': /is a database.* Export .* as CSV/,
};
const COLUMNS = { 'read from the column Balance': ['Balance'], 'cash and bank were added': ['cash', 'bank'] };

test.each(cases('balances'))('$name', async ({ name, text, divideBy, expected, remark = '' }) => {
  const result = await read(text, { divideBy });
  if (!expected) return expect(result).toMatch(CAUSES[name] ?? 'a cause that this test knows');
  const count = (pattern) => Number(pattern.exec(remark)?.[1] ?? 0);
  expect(result.chips).toEqual(expected);
  expect(result).toMatchObject({
    capped: count(/(\d+) balance is cut/),
    raised: count(/(\d+) negative/),
    pages: count(/page of (\d+)/) || undefined,
    ...(COLUMNS[remark] && { columns: COLUMNS[remark] }),
  });
});

describe('columns', () => {
  const fileOf = (header) => `id,${header}\n${A},${header.split(',').map((_, n) => 10 ** n)}\n`;
  const jsonOf = (header) =>
    JSON.stringify({ [A]: Object.fromEntries(header.split(',').map((name, n) => [name, 10 ** n])) });

  test.each([
    ['balance,total_xp', undefined, 1],
    ['level,rank,Balance ($)', undefined, 100],
    ['points,balance', undefined, 10],
    ['wallet,bank_balance', undefined, 11],
    ['bank,bankLimit,cash', undefined, 101],
    ['balance,at_stake', undefined, 11],
    ['balance,at_stake,total', undefined, 100],
    ['coins,credits', 'Credits', 10],
    ['balance,Total games', 'total_games', 10],
    ['coins,level,bank', 'coins + bank', 101],
    ['a,b,a+b', 'a+b', 100],
  ])('%s, asked for %s, give %d', async (header, column, chips) => {
    for (const text of [fileOf(header), jsonOf(header)])
      expect((await read(text, { column })).chips).toEqual({ [A]: chips });
  });

  test.each([
    ['level', undefined, 'among these: level.'],
    ['Starting balance,total_xp', undefined, 'among these: Starting balance, total_xp.'],
    ['balance,total', undefined, 'the balance: balance, total.'],
    ['balance,bank', undefined, 'the balance: balance, bank.'],
    ['coins,credits', 'gems', 'called “gems”. It has: coins, credits.'],
    ['coins', 'id', 'called “id”'],
  ])('%s, asked for %s, are refused by name', async (header, column, cause) => {
    for (const text of [fileOf(header), jsonOf(header)]) expect(await read(text, { column })).toContain(cause);
  });

  test('are known by number where they have no name, or share one', async () => {
    expect(await read(`${A},5,7\n`)).toContain('the balance: 2, 3.');
    expect(await read(`1,${A},zoe\n`)).toContain('among these: 1, 3.');
    expect(await read(fileOf('balance,balance'))).toContain('the balance: 2, 3.');
    expect(await read(`${A},5,7\n`, { column: '3' })).toMatchObject({ chips: { [A]: 7 }, columns: ['3'] });
  });
});

describe('a mark before three digits', () => {
  const readAll = (amounts, delimiter = '\t') =>
    read(amounts.map((amount, n) => `${A}${n + 1}${delimiter}${amount}`).join('\n'));

  test.each([
    [['12.345', '20.5'], 12.3, 'decimal'],
    [['166,667', '20,5'], 166.6, 'decimal'],
    [['166.667', '1500.125'], 166.6, 'decimal'],
    [['1.500', '2000.000'], 1.5, 'decimal'],
    [['1.125', '1,234,567'], 1.1, 'decimal'],
    [['1.500', '1.234.567'], 1500, 'thousands'],
    [['1,500', '20'], 1500, 'thousands'],
    [['1.500', '20'], 1500, 'thousands', ';'],
  ])('in %j gives %d', async (amounts, chips, mark, delimiter) => {
    expect(await readAll(amounts, delimiter)).toMatchObject({ chips: { [`${A}1`]: chips }, doubtful: { mark } });
  });

  test.each([
    [['166.667', '20']],
    [['166,667', '1500']],
    [['166,667', '20'], ';'],
    [['1.500', '2000']],
    [['1.500', '20.5']],
    [['1,500', '2.500']],
    [['1.125', '20.5', '20,5']],
  ])('in %j is refused with both readings', async (amounts, delimiter) => {
    expect(await readAll(amounts, delimiter)).toContain(
      `${amounts[0].replace(/\D/, '')} for thousands, or as ${amounts[0]}0 for decimals`,
    );
  });
});

test.each([
  ["Excel's note of the delimiter", `sep=;\nid;balance\n${A};5\n`, 5],
  ['a sum below the table', `id,balance\n${A},5\nTotal,5\n`, 5],
  ['an id that a formula keeps as text', `id,balance\n"=""${A}""",5\n`, 5],
  ["a server's id beside the member's", `guild_id,user_id,balance\n${B},${A},5\n`, 5],
  ['headers in another language', `Mitglied;Name;Guthaben\n${A};Zoë;5,5\n`, 5.5],
  ['scientific notation', `id,balance\n${A},1.500E+03\n`, 1500],
  ['a debt in brackets', `id,balance\n${A},(70)\n`, 0],
  ['JSON in a code fence', `\`\`\`json\n{"${A}": 5}\n\`\`\`\n`, 5],
  ['a CSV in a code fence', `\`\`\`csv\nid,balance\n${A},5\n\`\`\`\n`, 5],
  ['a title in brackets', `[Casino] balances\nid,balance\n${A},5\n`, 5],
  ['an account with a field named like a list', `{"${A}":{"coins":5,"data":{"xp":9}}}`, 5],
  ['JSON with comments', `// bank\n{\n/* Zoë */ "${A}": 5, // rich\n}`, 5],
  ['an id that JSON has as a number, with all its digits', `[{"user_id":${A},"total":5}]`, 5],
  ["a database's own id beside the member's", `[{"id":1,"userId":"${A}","coins":5,"items":[{"coins":9}]}]`, 5],
  ['members under a key', `{"version":2,"users":{"${A}":{"money":5}}}`, 5],
  ['a debt in cash beside a bank', `id,cash,bank\n${A},-2.25,7.3\n`, 5],
  ['cash beside an empty bank', `id,cash,bank\n${A},5,\n`, 5],
  ['JSON with three decimals', `[{"user_id":"${A}","total":1.125}]`, 1.1],
  [
    "Red's global bank",
    `{"384734293238749":{"GLOBAL":{"is_global":true},"USER":{"${A}":{"balance":9223372036854775807}}}}`,
    1e9,
  ],
])('reads %s', async (_, text, chips) => {
  expect((await read(text)).chips).toEqual({ [A]: chips });
});

test.each([
  [`id,balance\n${A},1,500\n`, /Line 2: there are more cells/],
  [`id,balance\n${A},\n`, /Line 2: there is no amount/],
  [`id,balance\n12345,7\n${A},5\n`, /Line 2: that is not a member's id/],
  [`id,name,balance\n${A},a,5\n,zoe,7\n`, /Line 3: that is not a member's id/],
  [`id,name,balance\n${A},a,5\n${B},"b,7\n`, /Line 3: a quotation mark is never closed/],
  [`a,b,balance\n${A},${B},7\n`, /member's id: a, b/],
  [`guild_id,user_id,balance\n${SERVER},${A},5\n${A},${B},7\n`, /more than one server/],
  [`[{"user_id":${Number(A)},"total":5}]`, /saved as numbers and have lost their last digits/],
  [`{"${A}":5,"${A}":7}`, /Entries 1 and 2 name the same member/],
  [`{"${A}":{"coins":5,"coins":7}}`, /Entry 1: it has the same field twice/],
  [`{"${B}":{"${A}":{"balance":5}}}`, /no balances for this server/],
  [`{\n"${A}": 5\n"${B}": 7\n}\n`, /Line 3: the JSON is broken/],
  [`[\n{"user_id":"${A}",\n"total":`, /Line 3: the JSON is broken/],
  ['{"a":1}', /no members in that JSON/],
  ['{"384734293238749":{"MEMBER":{"1":{}}}}', /no balances for this server/],
  ['PK\x03\x04', /Save it as CSV/],
  ['', /no column of ids/],
])('refuses %j', async (text, cause) => {
  expect(await read(text)).toMatch(cause);
});

test('refuses a file past its limits', async () => {
  expect(await read(Buffer.alloc(MAX_FILE_BYTES + 1))).toContain('larger than 25 MB');
  expect(await read(JSON.stringify(Array(MAX_ROWS + 1).fill({})))).toContain('more than 250,000 members');
});

describe('for any members', () => {
  const anyId = fc.bigInt(10n ** 15n, 10n ** 17n).map((digits) => `${digits}7`);
  const anyMember = fc.record({ id: anyId, name: fc.string({ unit: 'grapheme' }), tenths: fc.nat(1e9) });
  const anyMembers = fc.uniqueArray(anyMember, { minLength: 1, maxLength: 8, selector: ({ id }) => id });
  const chipsOf = (members) => Object.fromEntries(members.map(({ id, tenths }) => [id, tenths / 10]));
  const walletOf = ({ id, name, tenths }) => ({
    ...{ id: { player: id }, name, balance: tenths, atStake: 0 },
    stats: { rounds: 1, won: 0, lost: 1, pushed: 0, blackjacks: 0, staked: 75, net: -75, biggestWin: 0 },
  });

  test("a spreadsheet's way of saving changes nothing", async () => {
    const anyStyle = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t'),
      record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
      quoted: fc.boolean(),
      bom: fc.boolean(),
    });
    const anyOrder = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
    const anyLocale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH');
    const property = fc.asyncProperty(
      anyMembers,
      anyStyle,
      anyOrder,
      anyLocale,
      fc.boolean(),
      async (members, style, order, locale, utf16) => {
        const rows = [
          ['User ID', 'Name', 'Balance'],
          ...members.map(({ id, name, tenths }) => [id, name, (tenths / 10).toLocaleString(locale)]),
        ];
        const text = stringify(
          rows.map((row) => order.map((column) => row[column])),
          { ...style, bom: style.bom || utf16 },
        );
        const result = await read(Buffer.from(text, utf16 ? 'utf16le' : 'utf8'));
        // Only whole amounts under a million can leave 1.500 in doubt.
        const isDoubtful = members.every(({ tenths }) => tenths % 10 === 0 && tenths < 1e7);
        if (isDoubtful && typeof result === 'string') expect(result).toContain('two ways');
        else expect(result.chips).toEqual(chipsOf(members));
      },
    );
    await fc.assert(property, RUNS);
  });

  test("a bot's way of keeping them in JSON changes nothing, and a file cut short is never read", async () => {
    const byId = (members, account) => Object.fromEntries(members.map((each) => [each.id, account(each)]));
    const bank = (members) => byId(members, ({ name, tenths }) => ({ name, balance: tenths / 10 }));
    const list = (members) => members.map(({ id, name, tenths }) => ({ name, user_id: id, total: tenths / 10 }));
    const anyShape = fc.constantFrom(
      list,
      bank,
      (members) => byId(members, ({ tenths }) => tenths / 10),
      (members) =>
        byId(members, ({ tenths }) => ({ wallet: (tenths % 100) / 10, bank: Math.floor(tenths / 100) * 10 })),
      (members) => ({ users: [{ id: A }], balances: list(members) }),
      (members) => ({ [B]: { [A]: { balance: 1 } }, [SERVER]: bank(members) }),
    );
    const property = fc.asyncProperty(
      anyMembers,
      anyShape,
      fc.nat(2),
      fc.nat(),
      async (members, shape, indent, cut) => {
        const text = JSON.stringify(shape(members), null, indent);
        expect((await read(text)).chips).toEqual(chipsOf(members));
        expect(await read(text.slice(0, 1 + (cut % (text.length - 1))))).toContain('broken or cut short');
      },
    );
    await fc.assert(property, RUNS);
  });

  test('an export imports again', async () => {
    const property = fc.asyncProperty(anyMembers, async (members) => {
      expect((await read(writeBalances(members.map(walletOf)))).chips).toEqual(chipsOf(members));
    });
    await fc.assert(property, RUNS);
  });

  test('an export has no name that is a formula, and its losses stay numbers', () => {
    const text = writeBalances(['=1+1', ' @SUM(A1)', 'a;=1'].map((name) => walletOf({ id: A, name, tenths: 0 })));
    expect(
      text
        .split('\r\n')
        .slice(1, 4)
        .map((line) => line.split(',')[1]),
    ).toEqual([`"'=1+1"`, `"' @SUM(A1)"`, '"a;=1"']);
    expect(text).toContain(',-7.5,');
  });
});

test('a file with a few bytes changed is read or refused with a cause', async () => {
  const anyEdit = fc.tuple(
    fc.nat(),
    fc.nat(3),
    fc.oneof(fc.uint8Array({ maxLength: 2 }), fc.constantFrom(...'"{}[],;:\n.-+e0')),
  );
  const anyFile = fc.constantFrom(...cases('balances').map(({ text }) => Buffer.from(text)));
  const edit = (bytes, [where, removed, added]) => {
    const at = where % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + removed)]);
  };
  const property = fc.asyncProperty(anyFile, fc.array(anyEdit, { maxLength: 4 }), async (file, edits) => {
    const result = await read(edits.reduce(edit, file));
    if (typeof result === 'string') return void expect(result).toMatch(/othing was changed/);
    for (const [id, chips] of Object.entries(result.chips))
      expect(`${id} ${chips}`).toMatch(/^\d{17,20} \d{1,10}(\.\d)?$/);
  });
  await fc.assert(property, { ...RUNS, numRuns: 500 });
});

test('any text is read or refused with a cause', async () => {
  const piece = fc.constantFrom(A, B, ',', ';', '"', '\n', 'id', 'balance', '5', '-', '[', '{', '}', ']', ' ', '1e999');
  const property = fc.asyncProperty(fc.string({ unit: piece, maxLength: 12 }), async (text) => {
    const result = await read(text);
    if (typeof result === 'string') expect(result).toMatch(/othing was changed/);
    else for (const chips of Object.values(result.chips)) expect(chips >= 0 && chips <= 1e9).toBe(true);
  });
  await fc.assert(property, { ...RUNS, numRuns: 500 });
});

test('a stray NUL is refused with its line if it is in an amount, and does no harm in a name', async () => {
  expect(await read(`id,balance\n${A},5\n${B},7\0\n`)).toMatch(/^Line 3: /);
  expect((await read(`id,name,balance\n${A},An\0a,5\n`)).chips).toEqual({ [A]: 5 });
});
