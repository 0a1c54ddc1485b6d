/**
 * Splits items into groups of equal key, in order of first appearance.
 * Node 20, which runs the tests, has no Map.groupBy.
 * @template T
 * @param {T[]} items
 * @param {(item: T, index: number) => unknown} keyOf
 * @returns {T[][]}
 */
export function groups(items, keyOf) {
  const byKey = new Map();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    if (!byKey.has(key)) byKey.set(key, []);
    byKey.get(key).push(item);
  });
  return [...byKey.values()];
}
