// What this browser keeps between visits. Private browsing may keep nothing, and the page then works without it.

export function loadItem(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function saveItem(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}

export function removeItem(name) {
  try {
    localStorage.removeItem(name);
  } catch {
    // Then nothing was kept.
  }
}

/** The values of all the items whose names begin with a prefix. */
export function loadItems(prefix) {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(prefix)).map(loadItem).filter(Boolean);
  } catch {
    return [];
  }
}

/** A name for a new item, or for a change. `crypto.randomUUID` is missing on a page that is not served securely. */
export function makeId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
