// The draft's own picture, or its silhouette. It is slow to draw, so it follows a moment after the sheet.

import { decodePicture, drawing } from "../common/drawing.js";
import { draftFields, editor, redraw } from "./editor.js";
import { askOnChange } from "./slow_requests.js";

const PAUSE = 300;

let picture = {};

const askPicture = askOnChange("designer/picture", async ({ silhouette, own, failure }, { id, document }) => {
  if (failure) return;
  const canvas = own && await decodePicture(own, "Its picture", "own-picture");
  picture = { id, document, silhouette, canvas };
  redraw();
});

export function shipPicture() {
  const { draft, drawn } = editor;
  const { text, document } = drawn;
  const fields = { ...draftFields({ ...draft, text, document }), id: draft.id, uses: drawn.uses_version };
  askPicture(JSON.stringify(fields), fields, picture.id === draft.id ? PAUSE : 0);
  // Its room is kept, so that the bill does not move when it comes.
  if (picture.id !== draft.id || picture.document !== document) return drawing("", "silhouette");
  return picture.canvas || (picture.silhouette && drawing(picture.silhouette, "silhouette"));
}
