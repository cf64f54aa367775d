// Downloading the open draft's text, or what the server prints from it.

import { h } from "../common/dom.js";
import { decodeBase64 } from "../common/drawing.js";
import { post } from "../common/server.js";
import { draftFields, settledDraft, setView } from "./editor.js";

export async function downloadYaml() {
  const { text, file, title } = await settledDraft();
  const stem = title?.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "design";
  download(new Blob([text], { type: "application/yaml" }), file?.split("/").pop() ?? `${stem}.yaml`);
}

/** `fields` are the `format`, and whatever else that takes. */
export async function downloadPrinted(fields) {
  setView({ printing: fields.format });
  try {
    const { name, content } = await post("designer/print", { ...draftFields(await settledDraft()), ...fields });
    download(decodeBase64(content), name);
  } finally {
    setView({ printing: null });
  }
}

function download(blob, name) {
  const link = h("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
