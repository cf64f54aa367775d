// The search box that the library, the catalogue and the list of classes each have.

import { searchField } from "../common/controls.js";
import { matchesWords } from "../common/text.js";
import { editor, setView } from "./editor.js";

export function matchesSearch(...texts) {
  return matchesWords(editor.view.search, ...texts);
}

export function searchBox(label, onEnter) {
  const onkeydown = ({ key }) => {
    if (key === "Enter") onEnter?.();
  };
  return searchField(label, editor.view.search, (search) => setView({ search }), { onkeydown });
}
