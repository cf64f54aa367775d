// Grouping and changing lists. No function here alters the list that it is given.

/** Pairs of a key and its items, in the order first met. */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

/** The list with an item in it if `isIn`, or else without it. */
export function withItem(list, item, isIn) {
  const others = (list ?? []).filter((each) => each !== item);
  return isIn ? [...others, item] : others;
}
