// Chosen over the statistical detectors, which misread short files or UTF-16 without a mark, or keep 50 MB of models.
import { isUtf8 } from 'node:buffer';
import Encoding from 'encoding-japanese';
import iconv from 'iconv-lite';

const PIECE_BYTES = 2 ** 14;

/** UTF-16 is judged by the first character alone, because the library takes a NUL anywhere for a sign of it. */
const encodingOf = (bytes: Buffer): string =>
  Encoding.detect(bytes.subarray(0, 2), 'UTF16') || (isUtf8(bytes) ? 'utf-8' : 'windows-1252');

/** A file as editors and spreadsheets save it: UTF-16 or UTF-8, with or without a byte-order mark, or Windows-1252. */
export const decodeText = (bytes: Buffer): string => iconv.decode(bytes, encodingOf(bytes));

/** The same text a piece at a time, for a file too large to hold twice. */
export function* decodeInPieces(bytes: Buffer): Generator<string> {
  const decoder = iconv.getDecoder(encodingOf(bytes));
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield decoder.write(bytes.subarray(at, at + PIECE_BYTES));
  yield decoder.end() ?? '';
}
