"""The routes that check, cost and draw a design from its text alone. They serve other programs, and not the page."""

from pathlib import Path

from ftsheet.construction.loader import Loader
from ftsheet.construction.report import check_one
from ftsheet.construction.ship import Ship, require_costed
from ftsheet.construction.vessels import Vessel
from ftsheet.design.documents import JSON
from ftsheet.design.model import Design
from ftsheet.editing.new_documents import remove_schema_comment
from ftsheet.exchange.yaml_writer import yaml_text
from ftsheet.fields.kinds import Switch
from ftsheet.jobs.checking import with_artwork_faults
from ftsheet.messages.problems import InputError, Problem, errors_in, has_errors, refuse
from ftsheet.web import sheets
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.designer.draft_library import DraftLibrary
from ftsheet.web.designer.drafts import MAX_CHARACTERS, NEW_FILE, describe_problems, draw_bill_and_sheet, list_documents
from ftsheet.web.forms import Answer, Form


def read_source(index: DesignIndex, form: Form) -> Answer:
    """Return the text of a design's file, to start a draft from. A design that is kept as JSON is given as YAML."""
    entry = index.entry(form.required_text("design"))
    is_json = entry.path.suffix.lower() == JSON
    text = yaml_text(entry.design.source[0].node.plain()) if is_json else index.text_of(entry.path)
    if entry not in index.own:
        text = remove_schema_comment(text)
    return {"text": text, "class": entry.design.class_name}


def preview(index: DesignIndex, form: Form) -> Answer:
    """Return the draft's problems, bill and sheet. Faults in the text are part of the answer, and are not raised."""
    path = _draft_path(index, form)
    answer: Answer = {"classes": [], "pages": []}
    problems: list[Problem] = []
    try:
        ship, answer["classes"], problems = _read_draft(index, path, form)
        answer["class"] = ship.design.class_name
        if ship.built:
            answer |= draw_bill_and_sheet(ship, problems)
    except InputError as failure:
        problems += failure.problems
    return answer | {"valid": not has_errors(problems), "problems": describe_problems(problems, path)}


def make_pdf(index: DesignIndex, form: Form) -> bytes:
    """Return the draft's sheet. A design that breaks a rule is printed only with `force`, and its sheet says so."""
    ship, _, _ = _read_draft(index, _draft_path(index, form), form)
    require_costed(ship)
    if not ship.valid and not form.optional("force", Switch()):
        raise InputError(*errors_in(ship.problems))
    return sheets.make_pdf(Vessel(ship, ship.design.name), form.text("paper") or "a4")


def _draft_path(index: DesignIndex, form: Form) -> Path:
    """Return the file that the draft stands in for, from which the paths that it names are worked out."""
    started_as = index.find(form.text("design") or "")
    return started_as.path if started_as and started_as.path.suffix.lower() != JSON else index.root / NEW_FILE


def _read_draft(index: DesignIndex, path: Path, form: Form) -> tuple[Ship, list[str], list[Problem]]:
    """Return the ship of the class that is asked for, or else the first; the names of all classes; and the problems."""
    library = DraftLibrary(index, path, form.document("text", MAX_CHARACTERS))
    documents = list_documents(library, path)
    loader = Loader(library=library)
    loaded = list(loader.load([str(path)], fleets_in_folders=False))
    found = [each for each in loaded if isinstance(each, Design)]
    others = [problem for each in loaded if not isinstance(each, Design) for problem in each.problems]
    if not found:
        if others:
            raise InputError(*others)
        message = "there is no design here to draw; write one, or open this in the designer"
        raise refuse("wrong-kind", message, documents[0].origin.place)
    chosen = next((design for design in found if design.class_name == form.text("class")), found[0])
    ship = with_artwork_faults(check_one(chosen), loader)
    assert isinstance(ship, Ship)
    return ship, [design.class_name for design in found], [*others, *ship.problems]
