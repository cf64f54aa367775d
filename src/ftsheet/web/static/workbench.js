// The Workbench: a design's YAML beside its sheet, its bill and its problems.

import { button, field, menu } from "./controls.js";
import { grouped, h, sentence, show } from "./dom.js";
import { loadDesigns } from "./picker.js";
import { get, latest, posted, recall, remember, trouble } from "./server.js";
import { pagesOf } from "./sheet.js";

const FIRST = "examples/resolute";
const PAUSE = 120;
const view = document.getElementById("workbench-view");

/** The text, the design that it started as, and whether it has changes that are not downloaded. */
let draft = null;
let paper = recall("paper") ?? "a4";
let [designs, report, drawn, timer] = [[], { problems: [], classes: [] }, null, null];

const askPreview = latest("preview", (answer) => {
  const problems = [{ severity: "error", message: answer.failure }];
  report = answer.failure ? { problems, classes: [] } : answer;
  // While the text cannot be read, the last sheet stays, faded.
  if (answer.bill) drawn = answer;
  draw();
  if (answer.bill) view.querySelector(".sheet").replaceChildren(...pagesOf(answer.pages));
});

export async function openWorkbench() {
  if (draft) return;
  try {
    designs = await loadDesigns();
    const [kept, own] = [recall("draft"), designs.find(({ id }) => id.startsWith("own:"))];
    if (kept?.isEdited) edit(kept, 0);
    else await startFrom(own?.id ?? FIRST);
  } catch (failure) {
    trouble(failure);
  }
}

async function startFrom(design) {
  if (draft?.isEdited && !confirm("Drop the changes that you have not downloaded?")) return draw();
  edit({ ...await get("source", { design }), design, isEdited: false }, 0);
}

function edit(changes, pause = PAUSE) {
  draft = { ...draft, ...changes };
  remember("draft", draft);
  clearTimeout(timer);
  timer = setTimeout(() => askPreview(draft), pause);
  draw();
}

function save(blob, ending) {
  const stem = (report.class ?? "").toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "design";
  const link = h("a", { href: URL.createObjectURL(blob), download: `${stem}.${ending}` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function saveYaml() {
  save(new Blob([draft.text], { type: "application/yaml" }), "yaml");
  edit({ isEdited: false });
}

function savePdf() {
  posted("pdf", { ...draft, paper, force: !report.valid }).then((reply) => reply.blob())
    .then((blob) => save(blob, "pdf"), trouble);
}

function goTo(line, column) {
  const area = view.querySelector("textarea");
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.setSelectionRange(start + column - 1, start + (lines[line - 1]?.length ?? 0));
  area.focus();
  view.querySelectorAll(".gutter span")[line - 1]?.scrollIntoView({ block: "nearest" });
}

function tools() {
  const option = ({ id, name, type }) => h("option", { value: id }, type ? `${name} (${type})` : name);
  const groups = grouped(designs, ({ group }) => group).map(([label, some]) =>
    h("optgroup", { label }, some.map(option))
  );
  const onchange = (event) => startFrom(event.target.value).catch(trouble);
  const choosePaper = (size) => remember("paper", paper = size);
  return h(
    "div",
    { class: "tools" },
    field("Start from", h("select", { value: draft.design, onchange }, groups)),
    report.classes.length > 1 &&
      menu("Show", report.classes.map((name) => [name, name]), report.class, (name) => edit({ class: name }, 0)),
    menu("Paper", [["a4", "A4"], ["letter", "Letter"]], paper, choosePaper),
    h(
      "div",
      { class: "actions" },
      button("Download YAML", saveYaml),
      button(report.bill && !report.valid ? "PDF anyway" : "Download PDF", savePdf, {
        class: "primary",
        disabled: !report.bill,
      }),
    ),
  );
}

function editor() {
  const lines = draft.text.split("\n");
  const faults = (line) => report.problems.filter((problem) => !problem.file && problem.line === line);
  const number = (_, index) => h("span", { class: faults(index + 1).map((p) => p.severity).sort()[0] }, index + 1);
  return h(
    "div",
    { class: "editor" },
    h("div", { class: "gutter", "aria-hidden": true }, lines.map(number)),
    h("textarea", {
      "aria-label": "Design, in YAML",
      value: draft.text,
      oninput: (event) => edit({ text: event.target.value, isEdited: true }),
      rows: lines.length + 1,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
    }),
  );
}

function problems() {
  const item = ({ severity, message, file, line, column }) => {
    const content = [
      h("b", null, sentence(severity), line ? `, ${file ? `${file} ` : ""}line ${line}` : ""),
      ": ",
      message.split("`").map((part, index) => (index % 2 ? h("code", null, part) : part)),
    ];
    return h(
      "li",
      { class: severity },
      line && !file ? button(content, () => goTo(line, column)) : h("p", null, content),
    );
  };
  const clean = report.valid && !report.problems.length && h("li", { class: "fine" }, h("p", null, "No problems."));
  return h(
    "ul",
    { class: "problems", "aria-label": "Problems", "aria-live": "polite" },
    clean,
    report.problems.map(item),
  );
}

function bill({ rows: [heads, ...rows], totals, notes }) {
  const line = (cells, index) =>
    h("tr", { class: totals.includes(index) ? "total" : null }, cells.map((cell) => h("td", null, cell)));
  return h(
    "div",
    { class: "card bill" },
    heads &&
      h(
        "table",
        { "aria-label": "Bill" },
        h("thead", null, h("tr", null, heads.map((head) => h("th", { scope: "col" }, head)))),
        h("tbody", null, rows.map(line)),
      ),
    h("p", { class: "dim" }, notes.join(" · ")),
  );
}

function draw() {
  show(
    view,
    tools(),
    h("div", { class: "writing" }, editor(), problems()),
    h(
      "div",
      { class: report.bill ? "proof" : "proof stale" },
      h("div", { class: "sheet", own: true }),
      drawn && bill(drawn.bill),
    ),
  );
}
