function utf16Order([first, second]: Uint8Array): string | undefined {
  // Without a byte-order mark, the zero half of a first ASCII character gives the order away.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

/** A text file as an editor may have saved it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows' ANSI. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
