import { describe, expect, test } from 'vitest';
import { decodeText } from '../../src/runtime/text.js';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const WINDOWS_BYTES = { '€': '\x80', '“': '\x93', '”': '\x94' };

describe.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16 LE', utf16],
  ['UTF-16 LE with a mark', (text) => utf16(`\uFEFF${text}`)],
  ['UTF-16 BE', (text) => utf16(text).swap16()],
  ['UTF-16 BE with a mark', (text) => utf16(`\uFEFF${text}`).swap16()],
  ['Windows-1252', (text) => Buffer.from([...text].map((each) => WINDOWS_BYTES[each] ?? each).join(''), 'latin1')],
])('%s', (_, save) => {
  test.each([
    ['nothing', ''],
    ['an empty list', '[]'],
    ['control characters', 'Zoë \x00 \x07 \x1b \x7f'],
    ['a setting', 'DATA_DIR=/srv/José'],
    ['a table', 'name,note\r\nMüller,“5 €”\r\nSøren,Ñandú\r\n'],
    ['an accent far into the file', `${'{"player":"1"},'.repeat(20_000)}{"player":"Zoë"}`],
  ])('gives back %s', (_, text) => {
    expect(decodeText(save(text))).toBe(text);
  });
});
