// The draft's own picture, or its silhouette. It is slow to draw, so it follows a moment after the sheet.

import { drawing } from "../common/drawing.js";
import { draftFields, editor, redraw } from "./editor.js";
import { blobFrom } from "./files.js";
import { h } from "../common/dom.js";
import { latest } from "../common/server.js";

const PAUSE = 300;

let [picture, askedFor, timer] = [{}, null, null];

const askPicture = latest("designer/picture", async ({ silhouette, own, failure }, { id, document }) => {
  if (failure) return;
  const canvas = own && canvasOf(await createImageBitmap(blobFrom(own)), "Its picture", "own-picture");
  picture = { id, document, silhouette, canvas };
  redraw();
});

export function shipPicture() {
  const { draft, drawn } = editor;
  const { text, document } = drawn;
  const wanted = JSON.stringify([draft.id, document, text]);
  if (editor.isOffline) askedFor = null;
  else if (askedFor !== wanted) {
    askedFor = wanted;
    clearTimeout(timer);
    const fields = { ...draftFields({ ...draft, text, document }), id: draft.id };
    timer = setTimeout(() => askPicture(fields), picture.id === draft.id ? PAUSE : 0);
  }
  // Its room is kept, so that the bill does not move when it comes.
  if (picture.id !== draft.id || picture.document !== document) return drawing("", "silhouette");
  return picture.canvas || (picture.silhouette && drawing(picture.silhouette, "silhouette"));
}

/** The page may load no image from data, but it may draw one. */
export function canvasOf(bitmap, label, className) {
  const { width, height } = bitmap;
  const canvas = h("canvas", { width, height, key: bitmap, role: "img", "aria-label": label, class: className });
  canvas.getContext("2d").drawImage(bitmap, 0, 0);
  return canvas;
}
