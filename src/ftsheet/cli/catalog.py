"""`ftsheet catalog`."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

import click

from ftsheet.cli.bills import format_bill, format_figures
from ftsheet.cli.console import bold, columns, dim, report, say
from ftsheet.cli.options import complete_systems, rules_options
from ftsheet.cli.system_details import describe_system
from ftsheet.construction.fleet import build_fleet
from ftsheet.construction.loader import Loader
from ftsheet.construction.price_list import SECTIONS, example, is_rated_in_design, section_of
from ftsheet.construction.ship import build
from ftsheet.design.documents import DESIGN_KINDS
from ftsheet.design.model import MAX_MASS, Document, Fleet
from ftsheet.design.stock import EVERYTHING, find_stock, find_stock_group, stock_groups, stock_ids
from ftsheet.messages.english import listing, quote, squash, suggestion
from ftsheet.messages.problems import InputError, refuse
from ftsheet.rules.catalogue import DEFAULT_EDITION, Catalogue
from ftsheet.rules.short_form import parse_short_form
from ftsheet.rules.spec import general_name
from ftsheet.rules.tags import Tag

_OPTION_SUMMARY_WIDTH = 70


@click.command()
@click.argument("words", nargs=-1, metavar="[TERM]", shell_complete=complete_systems)
@click.option("--mass", type=click.IntRange(1, MAX_MASS), metavar="N", help="Price the system for a ship of this mass.")
@click.option("--rules", "edition", default=DEFAULT_EDITION, metavar="EDITION", help="The edition to look in.")
@rules_options
def catalog(
    words: Sequence[str], mass: int | None, edition: str, options: Sequence[str], includes: Sequence[str]
) -> None:
    """Look up a system, an option or a stock ship.

    TERM may also be weapons, shields, systems, small-craft, options, ships, fleets, or a group of ships such as nac.

    \b
    Examples:
      ftsheet catalog
      ftsheet catalog damage-shield-4 --mass 80
      ftsheet catalog nac/furious
      ftsheet catalog weapons --include club.yaml
    """
    loader = Loader(options, includes)
    paragraphs = _look_up(" ".join(words), loader, loader.catalogue(edition), mass)
    say("\n\n".join("\n".join(lines) for lines in paragraphs if lines))


def _look_up(term: str, loader: Loader, catalogue: Catalogue, mass: int | None) -> list[list[str]]:
    """Return the paragraphs that answer a term, each as its lines."""
    if not term:
        return _list_everything(catalogue)
    if paragraph := _find_by_name(term, loader, catalogue):
        return [paragraph]
    try:
        request = parse_short_form(term, catalogue)
        report(request.warnings)
        return describe_system(request, catalogue, mass)
    except InputError as failure:
        if failure.problems[0].code != "unknown-system":
            raise
    return _search(term, loader, catalogue)


def _find_by_name(term: str, loader: Loader, catalogue: Catalogue) -> list[str] | None:
    """Return the section, the option or the stock designs that the term names, if it names any."""
    word = squash(term)
    if word.rstrip("s") == "gunboat" and "gunboats" not in catalogue.systems:
        word = "smallcraft"
    if sections := [name for name in SECTIONS if squash(name) == word]:
        return _list_section(sections[0], catalogue)
    if word == "options":
        return _list_options(catalogue.options, catalogue)
    if options := [name for name in catalogue.options if squash(name) == word]:
        return _list_options(options, catalogue)
    if word == "fleets":
        return _list_stock([name for name in stock_ids() if _stock_kind(name, loader) == "fleet"], loader)
    if group := find_stock_group(EVERYTHING if word == "ships" else term):
        return _list_stock(group, loader)
    stock_id = find_stock(term)
    if stock_id is None:
        return None
    if _stock_kind(stock_id, loader) in DESIGN_KINDS:
        return format_bill(build(loader.design(stock_id)))
    return _list_stock([stock_id], loader)


def _search(term: str, loader: Loader, catalogue: Catalogue) -> list[list[str]]:
    """List the systems, options and stock designs whose names contain the term. Raise `InputError` if none does."""
    word = squash(term)
    systems = [name for name, entry in catalogue.systems.items() if word in squash(name + entry["name"])]
    options = [name for name in catalogue.options if word in squash(name)]
    matching_ids = [name for name in stock_ids() if word in squash(name)]
    if not word or not (systems or options or matching_ids):
        names = {name.rpartition("/")[2]: name for name in (*catalogue.systems, *catalogue.options, *stock_ids())}
        fix = suggestion(term, names, "`ftsheet catalog` lists everything")
        raise refuse("not-found", f"the catalogue has no {quote(term)}; {fix}")
    paragraphs = [_list_systems(systems, catalogue)]
    if options:
        paragraphs.append(_list_options(options, catalogue))
    if matching_ids:
        paragraphs.append(_list_stock(matching_ids, loader))
    return paragraphs


def _list_everything(catalogue: Catalogue) -> list[list[str]]:
    return [
        *(_list_section(name, catalogue) for name in SECTIONS),
        _list_options(catalogue.options, catalogue),
        [bold("Stock ships"), f"  {', '.join(stock_groups())}; `ftsheet catalog ships` lists them."],
        [dim("`ftsheet catalog TERM` gives prices and rules. N is a number that you choose.")],
    ]


def _list_section(name: str, catalogue: Catalogue) -> list[str]:
    types = [
        type_id
        for type_id in catalogue.systems
        if section_of(type_id, catalogue) == name and not example(type_id, catalogue).tagged(Tag.HAZARD)
    ]
    return [bold(name.replace("-", " ").capitalize()), *_list_systems(types, catalogue)]


def _list_systems(types: Iterable[str], catalogue: Catalogue) -> list[str]:
    rows = []
    for type_id in types:
        entry = catalogue.systems[type_id]
        form = f"{type_id}-N" if is_rated_in_design(entry) else type_id
        notes = list(entry.get("tech", ()))
        if Tag.HOUSE in entry.get("tags", ()):
            notes.append("house rule")
        rows.append([form, general_name(entry["name"]), dim(", ".join(notes)) if notes else ""])
    return columns(rows, "<<<")


def _list_options(names: Iterable[str], catalogue: Catalogue) -> list[str]:
    rows = []
    for name in names:
        option = catalogue.options[name]
        for index, line in enumerate(wrap(option.get("summary") or option["name"], _OPTION_SUMMARY_WIDTH)):
            rows.append([name if index == 0 else "", line])
    return [bold("Options"), *columns(rows, "<<")]


def _list_stock(stock_ids: Iterable[str], loader: Loader) -> list[str]:
    rows = [[dim(heading) for heading in ("Id", "Class", "Type", "Mass", "NPV", "CPV")]]
    credits, has_designs = [], False
    for stock_id in stock_ids:
        kind = _stock_kind(stock_id, loader)
        if kind not in DESIGN_KINDS:
            name = _read_stock(stock_id, loader).node.get("name", "")
            figures = _format_fleet_figures(stock_id, loader) if kind == "fleet" else ["", "", ""]
            rows.append([stock_id, name, dim("house rules" if kind == "rules" else kind or ""), *figures])
            continue
        has_designs = True
        design = loader.design(stock_id)
        rows.append([stock_id, design.class_name, design.type, *format_figures(build(design))])
        if design.credit and design.credit not in credits:
            credits.append(design.credit)
    if not has_designs:
        rows[0][1:3] = [dim("Name"), dim("Kind")]
    if not any(mass for _, _, _, mass, _, _ in rows[1:]):
        rows[0][3:] = ["", "", ""]
    lines = columns(rows, "<<<>>>")
    if credits:
        lines.append(dim(f"Published designs: {listing(credits)}."))
    return lines


def _format_fleet_figures(stock_id: str, loader: Loader) -> list[str]:
    """Return the cells for a stock fleet's mass and its two prices, with its craft."""
    fleet = loader.read(_read_stock(stock_id, loader))
    assert isinstance(fleet, Fleet)
    built = build_fleet(fleet)
    return [str(figure) for figure in (built.mass, *built.total_price)]


def _stock_kind(stock_id: str, loader: Loader) -> str | None:
    return _read_stock(stock_id, loader).kind


def _read_stock(stock_id: str, loader: Loader) -> Document:
    return loader.library.documents(loader.library.locate(stock_id, None))[0]
