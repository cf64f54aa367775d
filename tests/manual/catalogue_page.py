"""The tables of docs/catalogue.md."""

from ftsheet.construction.loader import Loader
from ftsheet.construction.price_list import SECTIONS, example, general_name, offers, section_of
from ftsheet.construction.ship import build
from ftsheet.design.stock import find_stock_group, stock_groups
from ftsheet.rules.catalogue import EDITIONS, edition
from tests.manual.pages import ROOT, code, table


def editions():
    """The first edition in full, and each later one as it differs from the first."""
    first, *later = map(edition, EDITIONS)
    parts = [f"## The `{first.edition}` rules", *_entries(first, first.systems, first.options)]
    for catalogue in later:
        systems = [name for name, entry in catalogue.systems.items() if entry != first.systems.get(name)]
        options = [name for name, entry in catalogue.options.items() if entry != first.options.get(name)]
        known = {*catalogue.systems, *catalogue.options}
        dropped = [name for name in (*first.systems, *first.options) if name not in known]
        parts += [f"## The `{catalogue.edition}` rules", f"Only what differs from `{first.edition}` is listed."]
        parts += [f"Not in this edition: {code(dropped)}."] * bool(dropped)
        parts += _entries(catalogue, systems, options)
    return "\n\n".join(parts)


def _entries(catalogue, systems, options):
    fitted = [name for name in systems if not example(name, catalogue).tagged("hazard")]
    for section in SECTIONS:
        names = [name for name in fitted if section_of(name, catalogue) == section]
        if rows := [row for name in names for row in _system_rows(name, catalogue)]:
            yield f"### {section.capitalize()}"
            yield table(["Icon", "System", "Form", "Mass", "Points", "Rule"], rows)
    if options:
        yield "### Options"
        yield table(["Option", "Effect"], [_option(name, catalogue.options[name]) for name in options])


def _system_rows(type_id, catalogue):
    """A row for each price; the first also has the icon, name and rule."""
    entry, spec = catalogue.systems[type_id], example(type_id, catalogue).spec
    name, icon = general_name(entry["name"]), f"icons/{spec.icon}.svg"
    picture = f'<img src="../{icon}" width="28" alt="{name}">' if (ROOT / icon).is_file() else ""
    notes = [*entry.get("tech", ()), *["house rule"] * ("house" in entry.get("tags", ()))]
    first, *others = offers(type_id, catalogue)
    rule = [spec.summary]
    rule += [f"Flags: {code(entry['variants'])}."] if entry.get("variants") else []
    rule += [f"Settings: {code(entry['settings'])}."] if entry.get("settings") else []
    title = f"**{name}**" + f"<br>{', '.join(notes)}" * bool(notes)
    return [[picture, title, *first, " ".join(rule)], *(["", "", *offer, ""] for offer in others)]


def _option(name, entry):
    return [f"`{name}`", entry.get("summary", entry["name"]) + " A house rule." * entry.get("house", False)]


def stock_ships():
    loader, parts = Loader(), []
    for group in stock_groups():
        rows = [_stock_row(stock_id, loader) for stock_id in find_stock_group(group)]
        parts += [f"### `{group}`", table(["Id", "Class", "Type", "Mass", "NPV", "CPV"], rows)]
    return "\n\n".join(parts)


def _stock_row(stock_id, loader):
    kind = loader.library.documents(loader.library.locate(stock_id, None))[0].kind
    if kind != "ship":
        return [f"`{stock_id}`", "", f"`kind: {kind}`", "", "", ""]
    ship = build(design := loader.design(stock_id))
    return [f"`{stock_id}`", design.class_name, design.type, design.mass, ship.npv, ship.cpv]
