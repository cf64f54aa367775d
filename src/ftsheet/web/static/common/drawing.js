// The server's drawings and pictures as elements.

import { h } from "./dom.js";

/** Holds an SVG in a tree of its own, so that its ids cannot clash with another's. */
class Drawing extends HTMLElement {
  static observedAttributes = ["source"];

  connectedCallback() {
    const source = this.getAttribute("source");
    const pages = parsePages(source ? [source] : []);
    for (const page of pages) page.style.cssText = "display: block; width: 100%; height: 100%";
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).replaceChildren(...pages);
  }

  attributeChangedCallback() {
    if (this.isConnected) this.connectedCallback();
  }
}

customElements.define("svg-drawing", Drawing);

/** An SVG that is only looked at. */
export function drawing(source, className) {
  return h("svg-drawing", { source, class: className, "aria-hidden": true });
}

/** Turn SVG texts into elements whose size is left to the style sheets. */
export function parsePages(texts) {
  return texts.map((text) => {
    const page = document.importNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement, true);
    page.style.setProperty("--millimetres", page.viewBox.baseVal.width);
    page.removeAttribute("width");
    page.removeAttribute("height");
    return page;
  });
}

/** A picture that is given in base 64, on a canvas. The page's security policy forbids images made from data. */
export async function decodePicture(base64, label, className) {
  const bitmap = await createImageBitmap(decodeBase64(base64));
  const { width, height } = bitmap;
  const canvas = h("canvas", { width, height, key: bitmap, role: "img", "aria-label": label, class: className });
  canvas.getContext("2d").drawImage(bitmap, 0, 0);
  return canvas;
}

export function decodeBase64(base64) {
  return new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
}
