"""Applies a form's changes to a draft, and answers with all that the designer shows of it."""

from base64 import b64encode
from collections import Counter
from functools import cache

from jsonschema import Draft202012Validator

from ftsheet.book.options import PrintOptions, print_options
from ftsheet.book.print_context import PrintContext
from ftsheet.construction import summary
from ftsheet.construction.costs.pricing import tidy_mass
from ftsheet.construction.fleet import BuiltFleet, Vessel
from ftsheet.construction.report import Checked, check_one
from ftsheet.construction.ship import Ship, build, require_costed
from ftsheet.design.model import Design, Fleet
from ftsheet.drawing.colour_names import COLOURS
from ftsheet.drawing.svg import write_svg
from ftsheet.editing import form_values
from ftsheet.editing.fleet_savings import list_savings
from ftsheet.editing.form_fields import list_fields
from ftsheet.editing.form_schema import DESIGN_VALUES, FLEET_VALUES
from ftsheet.editing.palette import find_section, list_palette
from ftsheet.editing.system_entries import describe_fitting, read_choices
from ftsheet.jobs.checking import with_artwork_faults
from ftsheet.messages.problems import InputError, Problem, has_errors, refuse
from ftsheet.rules.catalogue import Catalogue, edition
from ftsheet.rules.tags import Tag
from ftsheet.sheet.pen import Pen
from ftsheet.sheet.pictures.files import load_picture
from ftsheet.sheet.pictures.picture import draw_picture
from ftsheet.source.nodes import MAX_DEPTH
from ftsheet.source.text import tidy_text
from ftsheet.web import sheets
from ftsheet.web.design_index import DesignIndex
from ftsheet.web.designer.drafts import MAX_CHARACTERS, Draft, find_draft_path, problems_json, read_draft, title_of
from ftsheet.web.forms import Answer, Form
from ftsheet.web.guard import Refusal

_PICTURE_SIZE = (90, 30)


def edit_draft(index: DesignIndex, form: Form) -> Answer:
    """The `text`, changed to hold any `values`, with its form, figures and problems. Its faults are not raised."""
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
        answer["kind"], shown = draft.document.kind, results[draft.position]
        if isinstance(shown, Ship):
            answer |= _describe_design(shown)
            answer |= _draw_ship(shown, problems) if shown.built else {}
        elif isinstance(shown, BuiltFleet) and not shown.fleet.scenario:
            answer |= _describe_fleet(draft, shown)
    except InputError as failure:
        problems += failure.problems
    listed = problems_json(dict.fromkeys(problems), find_draft_path(index, form))
    return answer | {"valid": not has_errors(problems), "problems": listed}


def show_palette(index: DesignIndex, form: Form) -> Answer:
    """All that may be added to the design that is on show."""
    return {"items": list_palette(_load_design(read_draft(index, form)), _pen())}


def show_picture(index: DesignIndex, form: Form) -> Answer:
    """The design's `own` picture, in base 64, or else its `silhouette`, as SVG. It may have neither."""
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


def _describe_design(ship: Ship) -> Answer:
    design, pen = ship.design, _pen()
    catalogue, own_node = design.catalogue, design.source.document.node
    values = form_values.read_design_values(design, pen)
    own_places = {item.place for node in own_node.value.values() if isinstance(node.value, list) for item in node.value}
    is_variant = "based_on" in values and "systems" not in values
    inherited = [each for each in design.systems if each.place not in own_places and not each.tagged(Tag.BY_KEY)]
    return {
        "values": values,
        "fields": list_fields(design.source.document.schema),
        "options": _list_options(catalogue),
        "has_palette": not (design.plugin or design.members or design.kind == "settlement"),
        # The palette need be asked for again only when one of these changes.
        "palette_key": [design.kind, design.mass, catalogue.edition, sorted(catalogue.chosen), list(catalogue.systems)],
        "inherits": {"type": design.type, "rules": catalogue.edition, "class": design.class_name},
        "has_advanced_ftl": "advanced" in catalogue.systems.get("ftl", {}).get("variants", ()),
        "drives": {
            each.type: {"rating": each.rating, "is_advanced": "advanced" in each.variants}
            for each in design.systems
            if each.tagged(Tag.BY_KEY)
        },
        "figures": {
            "mass": design.mass,
            "hull": design.hull.boxes_at(design.mass),
            "armour": sum(design.armour),
            "grades": list(catalogue.construction["hull_grades"]),
        },
        "has_turrets": any(each.tagged(Tag.TURRET) for each in design.systems),
        "inherited": [
            {"choices": read_choices(each, catalogue), "detail": describe_fitting(each, design, pen)}
            for each in (inherited if is_variant else ())
        ],
    }


def _draw_ship(ship: Ship, problems: list[Problem]) -> Answer:
    rows, totals = summary.bill_table(ship)
    answer: Answer = {
        "bill": {"rows": rows, "totals": totals, "notes": summary.particulars(ship)},
        "price": {"npv": ship.total_npv, "cpv": ship.total_cpv} if ship.lines else None,
        "load": _measure_load(ship) if ship.lines and ship.design.mass else None,
    }
    try:
        answer["pages"], missing_letters = sheets.svg_pages(Vessel(ship, ship.design.name))
        problems += missing_letters
    except InputError as failure:
        problems += failure.problems
    return answer


def _measure_load(ship: Ship) -> Answer:
    """The mass that is used, in all and by each sort of thing."""
    sections = {"hull": "Hull", "basic-hull": "Hull", "armour": "Defences"}
    for system in ship.design.systems:
        sections[system.type] = "Drives" if system.tagged(Tag.BY_KEY) else find_section(system)
    masses: Counter[str] = Counter()
    for line in ship.lines:
        masses[sections.get(line.type, "Systems")] += round(100 * line.mass)
    return {
        "unit": "slots" if ship.boats else "mass",
        "used": ship.mass_used,
        "most": ship.design.mass,
        "has_open_figure": bool(ship.design.open_key),
        "parts": [[name, tidy_mass(hundredths / 100)] for name, hundredths in masses.items() if hundredths > 0],
    }


def _describe_fleet(draft: Draft, built: BuiltFleet) -> Answer:
    return {
        "values": form_values.read_fleet_values(draft.document, built.vessels),
        "fields": list_fields("fleet"),
        "options": _list_options(built.classes[0].design.catalogue if built.classes else edition()),
        "price": built.total_price._asdict(),
        "limits": dict(built.fleet.limits),
        "ship_count": len(built.vessels),
        "savings": list_savings(built),
        "print_defaults": PrintOptions()._asdict(),
        "colours": COLOURS,
    }


def _list_options(catalogue: Catalogue) -> list[Answer]:
    return [
        {"id": option_id, "name": option["name"], "summary": option.get("summary", "")}
        for option_id, option in catalogue.options.items()
    ]


@cache
def _pen() -> Pen:
    return PrintContext(print_options({})).pen
