// Wording and searching text.

export function capitalised(text) {
  return text.slice(0, 1).toUpperCase() + text.slice(1);
}

export function counted(number, noun, plural = `${noun}s`) {
  return `${number} ${number === 1 ? noun : plural}`;
}

/** Whether each word of a search is in one of the texts, whatever their case, accents and punctuation. */
export function matchesWords(search, ...texts) {
  const simplified = (text) => text.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}\s]|\p{Lm}/gu, "");
  const whole = simplified(texts.flat().join(" "));
  return simplified(search).split(/\s+/).every((word) => whole.includes(word));
}
