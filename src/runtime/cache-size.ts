/** Bounds an LRUCache by its entries. Its own `max` would reserve room for them all, even in a bot with one table. */
export const upTo = (entries: number) => ({ maxSize: entries, sizeCalculation: (): number => 1 });
