"""A text that is being edited on the page, read as the designs or the fleet that it holds."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ftsheet.construction import summary
from ftsheet.construction.loader import Loader
from ftsheet.construction.report_json import problem_json
from ftsheet.construction.ship import Ship
from ftsheet.construction.vessels import Vessel
from ftsheet.design.documents import FLEET_KINDS, Reference
from ftsheet.design.model import Document, Loaded
from ftsheet.fields.kinds import Whole
from ftsheet.messages.english import squash
from ftsheet.messages.problems import InputError, Problem, in_order, refuse
from ftsheet.messages.text import without_advice
from ftsheet.web import sheets
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.designer.draft_library import DraftLibrary
from ftsheet.web.forms import Answer, Form
from ftsheet.web.icon_paths import path_from

MAX_CHARACTERS = 50_000
MAX_DOCUMENTS = 50
NEW_FILE = ".draft.yaml"
"""Where a text is taken to be until it is saved. No listed file has a name that starts with a dot."""


class Draft(NamedTuple):
    """A text that has been parsed, and the one of its documents that is on show."""

    path: Path
    library: DraftLibrary
    loader: Loader
    documents: list[Document]
    position: int

    @property
    def document(self) -> Document:
        """The document that is on show."""
        return self.documents[self.position]

    def load(self) -> Loaded:
        """Read the document that is on show."""
        return self.loader.read(self.document)


def find_draft_path(index: DesignIndex, form: Form) -> Path:
    """Return the `file` that a draft stands in for, from which the paths that it names are worked out."""
    return path_from(index.root, form.text("file") or NEW_FILE)


def read_draft(index: DesignIndex, form: Form, text: str | None = None) -> Draft:
    """Parse the form's `text`, or the one given. Without a `document`, a file that has a fleet shows that."""
    path = find_draft_path(index, form)
    library = DraftLibrary(index, path, form.document("text", MAX_CHARACTERS) if text is None else text)
    documents = list_documents(library, path)
    position = form.optional("document", Whole(0, MAX_DOCUMENTS))
    if position is None or position >= len(documents):
        position = next((place for place, each in enumerate(documents) if each.kind in FLEET_KINDS), 0)
    return Draft(path, library, Loader(library=library), documents, position)


def list_documents(library: DraftLibrary, path: Path) -> list[Document]:
    """Return the documents of a draft. Raises `InputError` if it is not YAML, or has too many."""
    documents = library.documents(Reference(path))
    if len(documents) > MAX_DOCUMENTS:
        raise refuse("too-large", f"the designer takes {MAX_DOCUMENTS} designs at once; split the file")
    return documents


def draw_bill_and_sheet(ship: Ship, problems: list[Problem]) -> Answer:
    """Return a ship's `bill`, and the `pages` of its sheet if that can be drawn. Add any faults to `problems`."""
    rows, totals = summary.bill_table(ship)
    answer: Answer = {"bill": {"rows": rows, "totals": totals, "notes": summary.particulars(ship)}}
    try:
        answer["pages"], missing_letters = sheets.draw_pages(Vessel(ship, ship.design.name))
        problems += missing_letters
    except InputError as failure:
        problems += failure.problems
    return answer


def title_of(document: Document) -> str:
    """Return a design's class, or a fleet's name; empty if it has neither."""
    keys = document.node.value if isinstance(document.node.value, dict) else {}
    texts = {squash(key): node.text for key, node in keys.items()}
    return str(texts.get("class") or texts.get("classname") or texts.get("name") or "")


def describe_problems(problems: Iterable[Problem], draft: Path) -> list[Answer]:
    """Return problems without their advice. One in the draft has no `file`, and any other only its file's name."""
    listed = []
    for problem in in_order(problems):
        file = Path(problem.place.file) if problem.place else draft
        message = without_advice(problem.message)
        listed.append(problem_json(problem) | {"file": None if file == draft else file.name, "message": message})
    return listed
