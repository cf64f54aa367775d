// Which of the catalogue's items a search finds. The server reads short forms, and words are matched here.

import { matchesWords } from "../common/text.js";
import { areAlike } from "./systems.js";

const MOST_SPELLINGS = 30;

/** The short forms that a search may stand for: itself, and for "dam 4" each type with "dam" in its name, at 4. */
export function spellingsOf(search, items) {
  const [, words, rating] = search.match(/^(\D+?)[\s-]*(\d+)\s*$/) ?? [];
  const isMeant = ({ name, type, aliases, offers }) =>
    offers[0].detail.rating && matchesWords(words, name, type, aliases);
  const meant = rating ? items.filter(isMeant).slice(0, MOST_SPELLINGS) : [];
  return [search, ...meant.map(({ type }) => `${type}-${rating}`)];
}

/** The items found, the best first, each with any offer that is `named`. `read` is the server's answer. */
export function findItems(search, items, read = { items: [] }) {
  const [exact, ...guessed] = read.items;
  const typed = (exact ? [exact] : guessed.filter(Boolean)).map((item) => asTyped(item, items));
  const named = items.map((item) => ({
    ...item,
    named: item.offers.find(({ detail }) => matchesWords(search, item.name, detail.name, item.type, item.aliases)),
  })).filter((item) => item.named);
  const described = items.filter(({ name, notes, offers }) =>
    matchesWords(search, name, notes, offers[0].detail.summary)
  );
  const found = [...typed, ...named, ...described];
  return found.filter((item, index) => index === found.findIndex(({ type }) => type === item.type));
}

/** An item that was typed: the catalogue's own row if that offers the same, or else a row that says just what it is. */
function asTyped(item, items) {
  const [named] = item.offers;
  const { count, arcs } = named.choices;
  const usual = items.find(({ offers }) => offers.some(({ choices }) => areAlike(choices, named.choices)));
  if (usual && count === 1) return { ...usual, named };
  return { ...item, named, name: [count > 1 && `${count}×`, named.detail.name, ...arcs].filter(Boolean).join(" ") };
}
