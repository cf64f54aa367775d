"""Applies a form's changes to a draft, and answers with all that the designer shows of it."""

from base64 import b64encode
from functools import cache
from hashlib import sha256

from jsonschema import Draft202012Validator

from ftsheet.book.options import print_options
from ftsheet.book.print_context import PrintContext
from ftsheet.construction.fleet import BuiltFleet
from ftsheet.construction.report import Checked, check_one
from ftsheet.construction.ship import Ship, build, require_costed
from ftsheet.design.model import Design, Fleet
from ftsheet.drawing.svg import write_svg
from ftsheet.editing import form_values
from ftsheet.editing.descriptions import describe_design, describe_fleet, measure_load
from ftsheet.editing.form_schema import DESIGN_VALUES, FLEET_VALUES
from ftsheet.editing.palette import list_palette, read_typed_item
from ftsheet.fields.kinds import Several, Words
from ftsheet.jobs.checking import with_artwork_faults
from ftsheet.messages.problems import InputError, Problem, has_errors, refuse
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.files import load_picture
from ftsheet.sheet.pictures.picture import draw_picture
from ftsheet.source.nodes import MAX_DEPTH
from ftsheet.source.text import tidy_text
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.designer.drafts import (
    MAX_CHARACTERS,
    Draft,
    describe_problems,
    draw_bill_and_sheet,
    find_draft_path,
    read_draft,
    title_of,
)
from ftsheet.web.forms import Answer, Form
from ftsheet.web.guard import Refusal

_PICTURE_SIZE = (90, 30)


def edit_draft(index: DesignIndex, form: Form) -> Answer:
    """Return the `text`, changed to hold any `values`, with its form and figures. Faults are listed, not raised.

    It `uses` some other files, as they were saved, and `uses_version` changes whenever one of those does.
    """
    text = form.document("text", MAX_CHARACTERS)
    if form.data("values") is not None:
        text = _write_values(read_draft(index, form), text, form.data("values"))
    answer: Answer = {"text": text, "documents": [], "document": None, "kind": None, "values": None}
    problems: list[Problem] = []
    try:
        draft = read_draft(index, form, text)
        results = [with_artwork_faults(check_one(draft.loader.read(each)), draft.loader) for each in draft.documents]
        problems += [problem for result in results for problem in _list_problems(result)]
        answer |= {"documents": [title_of(each) for each in draft.documents], "document": draft.position}
        used = draft.library.list_used()
        answer |= {"uses": list(used), "uses_version": sha256(ascii(used).encode()).hexdigest()}
        answer["kind"], shown = draft.document.kind, results[draft.position]
        if isinstance(shown, Ship):
            answer |= describe_design(shown.design, _pen())
            if shown.built:
                answer["price"] = {"npv": shown.total_npv, "cpv": shown.total_cpv} if shown.lines else None
                answer["load"] = measure_load(shown) if shown.lines and shown.design.mass else None
                answer |= draw_bill_and_sheet(shown, problems)
        elif isinstance(shown, BuiltFleet) and not shown.fleet.scenario:
            answer |= describe_fleet(draft.document, shown)
    except InputError as failure:
        problems += failure.problems
    listed = describe_problems(dict.fromkeys(problems), find_draft_path(index, form))
    return answer | {"valid": not has_errors(problems), "problems": listed}


def show_palette(index: DesignIndex, form: Form) -> Answer:
    """Return all that may be added to the design that is on show; or else just the short forms that are `typed`.

    Each of those has an item, or null if it cannot be added, and the `problems` are those of the first.
    """
    draft = read_draft(index, form)
    design, typed = _load_design(draft), form.optional("typed", Several(Words()))
    if not typed:
        return {"items": list_palette(design, _pen())}
    problems: list[Problem] = []
    items = [read_typed_item(text, design, _pen(), [] if place else problems) for place, text in enumerate(typed)]
    return {"items": items, "problems": describe_problems(problems, draft.path)}


def show_picture(index: DesignIndex, form: Form) -> Answer:
    """Return the design's `own` picture, in base 64, or else its `silhouette`, as SVG. It may have neither."""
    design = _load_design(read_draft(index, form))
    if design.is_pictured and design.picture:
        return {"own": b64encode(load_picture(design.picture, *_PICTURE_SIZE).content).decode(), "silhouette": None}
    block = draw_picture(_pen(), require_costed(build(design)), *_PICTURE_SIZE)
    return {"own": None, "silhouette": block and write_svg(block, "Silhouette", is_transparent=True).decode()}


def keep_for_fire(index: DesignIndex, form: Form) -> Answer:
    """Give the design that is on show an id, by which the Fire view can name it."""
    design = _load_design(read_draft(index, form))
    require_costed(build(design))
    return {"id": index.add_draft(design), "name": design.class_name}


def _load_design(draft: Draft) -> Design:
    design = draft.load()
    if not isinstance(design, Design):
        raise refuse("wrong-kind", "this is not a design; choose one")
    return design


def _write_values(draft: Draft, text: str, values: object) -> str:
    text, loaded = tidy_text(text, str(draft.path)), draft.load()
    # Another game's lists are plain data, as all other keys are.
    has_entries = not (isinstance(loaded, Design) and loaded.plugin)
    schema = FLEET_VALUES if isinstance(loaded, Fleet) else DESIGN_VALUES if has_entries else {}
    if not isinstance(values, dict) or _is_too_deep(values) or not Draft202012Validator(schema).is_valid(values):
        raise Refusal(400, "`values` must be those that the designer gave, with changes")
    if isinstance(loaded, Fleet):
        return form_values.write_fleet_values(text, draft.document, values)
    return form_values.write_design_values(text, _load_design(draft), values)


def _is_too_deep(value: object, depth: int = 0) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return depth > MAX_DEPTH or any(_is_too_deep(item, depth + 1) for item in items)


def _list_problems(result: Checked) -> list[Problem]:
    classes = result.classes if isinstance(result, BuiltFleet) else ()
    return [*result.problems, *(problem for ship in classes for problem in ship.problems)]


@cache
def _pen() -> Pen:
    return PrintContext(print_options({})).pen
