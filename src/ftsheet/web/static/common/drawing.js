// An SVG from the server as an element. Each has a tree of its own, so the ids in one cannot clash with another's.

import { h } from "./dom.js";
import { pagesOf } from "../table/live_sheet.js";

class Drawing extends HTMLElement {
  static observedAttributes = ["source"];

  connectedCallback() {
    const source = this.getAttribute("source");
    const pages = pagesOf(source ? [source] : []);
    for (const page of pages) page.style.cssText = "display: block; width: 100%; height: 100%";
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).replaceChildren(...pages);
  }

  attributeChangedCallback() {
    if (this.isConnected) this.connectedCallback();
  }
}

customElements.define("svg-drawing", Drawing);

export function drawing(source, className) {
  return h("svg-drawing", { source, class: className, "aria-hidden": true });
}
