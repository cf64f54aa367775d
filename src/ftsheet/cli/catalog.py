"""`ftsheet catalog`."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

import click

from ftsheet.cli import bills
from ftsheet.cli.console import bold, columns, dim, say
from ftsheet.cli.options import complete_systems, rules_options
from ftsheet.combat.fire.firepower import Firepower, range_edges, ready_forms
from ftsheet.construction.costs.pricing import price
from ftsheet.construction.price_list import SECTIONS, example, general_name, offers, section_of
from ftsheet.construction.ship import build
from ftsheet.design.documents import DESIGN_KINDS
from ftsheet.design.loader import Loader
from ftsheet.design.stock import EVERYTHING, find_stock, find_stock_group, stock_files, stock_groups
from ftsheet.messages.english import listing, quote, squash, suggestion
from ftsheet.messages.problems import InputError, refuse
from ftsheet.rules.catalogue import DEFAULT_EDITION, Catalogue
from ftsheet.rules.fitting import SystemRequest, rating_fault
from ftsheet.rules.short_form import parse_short_form
from ftsheet.rules.tags import Tag

_EXAMPLE_POWER = 12


@click.command()
@click.argument("words", nargs=-1, metavar="[TERM]", shell_complete=complete_systems)
@click.option("--mass", type=click.IntRange(1, 10_000), metavar="N", help="Price the system for a ship of this mass.")
@click.option("--rules", "edition", default=DEFAULT_EDITION, metavar="EDITION", help="The edition to look in.")
@rules_options
def catalog(
    words: Sequence[str], mass: int | None, edition: str, options: Sequence[str], includes: Sequence[str]
) -> None:
    """Look up a system, an option or a stock ship.

    TERM may also be weapons, shields, systems, small-craft, options, ships, or a stock fleet such as nac.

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
    word = squash(term)
    if not term:
        fleets = [bold("Stock ships"), f"  {', '.join(stock_groups())}; `ftsheet catalog ships` lists them."]
        more = [dim("`ftsheet catalog TERM` gives prices and rules. N is a number that you choose.")]
        return [*(_section(name, catalogue) for name in SECTIONS), _options(catalogue, catalogue.options), fleets, more]
    if word.rstrip("s") == "gunboat" and "gunboats" not in catalogue.systems:
        word = "smallcraft"
    if sections := [name for name in SECTIONS if squash(name) == word]:
        return [_section(sections[0], catalogue)]
    if word == "options":
        return [_options(catalogue, catalogue.options)]
    if named := [name for name in catalogue.options if squash(name) == word]:
        return [_options(catalogue, named)]
    if group := find_stock_group(EVERYTHING if word == "ships" else term):
        return [_ships(group, loader)]
    if stock_id := find_stock(term):
        return (
            [_ships([stock_id], loader)]
            if _kind(stock_id, loader) not in DESIGN_KINDS
            else [bills.format_bill(build(loader.design(stock_id)))]
        )
    try:
        return _system(parse_short_form(term, catalogue), catalogue, mass)
    except InputError as failure:
        if failure.problems[0].code != "unknown-system":
            raise
    systems = [name for name, entry in catalogue.systems.items() if word in squash(name + entry["name"])]
    options = [name for name in catalogue.options if word in squash(name)]
    ships = [name for name in stock_files() if word in squash(name)]
    if not word or not (systems or options or ships):
        names = {name.rpartition("/")[2]: name for name in (*catalogue.systems, *catalogue.options, *stock_files())}
        fix = suggestion(term, names, "`ftsheet catalog` lists everything")
        raise refuse("not-found", f"the catalogue has no {quote(term)}; {fix}")
    return [
        _systems(systems, catalogue),
        _options(catalogue, options) * bool(options),
        _ships(ships, loader) * bool(ships),
    ]


def _section(name: str, catalogue: Catalogue) -> list[str]:
    types = [type_id for type_id in catalogue.systems if section_of(type_id, catalogue) == name]
    return [
        bold(name.replace("-", " ").capitalize()),
        *_systems((t for t in types if not example(t, catalogue).tagged(Tag.HAZARD)), catalogue),
    ]


def _systems(types: Iterable[str], catalogue: Catalogue) -> list[str]:
    rows = []
    for type_id in types:
        entry = catalogue.systems[type_id]
        has_number = "rating" in entry and not entry["rating"].get("in_play")
        notes = [*entry.get("tech", ()), *["house rule"] * (Tag.HOUSE in entry.get("tags", ()))]
        rows.append([type_id + "-N" * has_number, general_name(entry["name"]), dim(", ".join(notes)) if notes else ""])
    return columns(rows, "<<<")


def _options(catalogue: Catalogue, names: Iterable[str]) -> list[str]:
    rows = [
        [name if not number else "", line]
        for name in names
        for number, line in enumerate(
            wrap(catalogue.options[name].get("summary") or catalogue.options[name]["name"], 70)
        )
    ]
    return [bold("Options"), *columns(rows, "<<")]


def _kind(stock_id: str, loader: Loader) -> str | None:
    return loader.library.documents(loader.library.locate(stock_id, None))[0].kind


def _ships(ids: Iterable[str], loader: Loader) -> list[str]:
    rows = [[dim(head) for head in ("Id", "Class", "Type", "Mass", "NPV", "CPV")]]
    credits: dict[str, None] = {}
    for stock_id in ids:
        if (kind := _kind(stock_id, loader)) not in DESIGN_KINDS:
            rows.append([stock_id, "", dim("house rules" if kind == "rules" else kind or ""), "", "", ""])
            continue
        ship = build(design := loader.design(stock_id))
        rows.append([stock_id, design.class_name, design.type, *bills.format_figures(ship)])
        credits[design.credit] = None
    return columns(rows, "<<<>>>") + [dim(f"Published designs: {listing(filter(None, credits))}.")] * any(credits)


def _system(request: SystemRequest, catalogue: Catalogue, mass: int | None) -> list[list[str]]:
    entry = catalogue.systems[request.type]
    sample = example(request.type, catalogue, request.rating, request.flags)
    if fault := rating_fault(sample, catalogue):
        raise refuse("bad-rating", fault)
    about = [f"{bold(general_name(entry['name']))}  {dim(request.type)}", *wrap(sample.spec.summary, 96)]
    prices = [[dim("Form"), dim("Mass"), dim("Points")], *map(list, offers(request.type, catalogue))]
    facts = [f"N is its {entry['rating']['name']}."] if "rating" in entry else []
    facts += ["A percentage is of the ship's mass."] * any("%" in row[1] for row in prices)
    facts += [f"Flags: {', '.join(entry['variants'])}."] if "variants" in entry else []
    for key, setting in entry.get("settings", {}).items():
        facts.append(f"{key}={'|'.join(setting.get('choices', 'N'))}: {setting.get('summary', 'a setting')}.")
    facts += [f"Also called: {', '.join(entry['aliases'])}."] if "aliases" in entry else []
    if mass:
        arcs = len(request.arcs) or request.arc_count or sample.arc_count
        each = price(sample._replace(arc_count=arcs), mass, catalogue)
        facts.append(bold(f"One {sample.name} on mass {mass}: {each.mass} mass, {each.points} points."))
    firing = []
    rule = entry.get("rating", {})
    is_by_class = request.rating is None and rule.get("name") == "class"
    classes = range(rule.get("min", 1), min(rule.get("max", 4), 4) + 1) if is_by_class else ()
    samples = [example(request.type, catalogue, rating, request.flags) for rating in classes] or [sample]
    for weapon in (w for s in samples if s.spec.weapon for w in ready_forms(s, s.rating or _EXAMPLE_POWER, catalogue)):
        effects = [(edge, Firepower().effect(weapon, edge, catalogue)) for edge in range_edges([weapon])]
        bands = "   ".join(f"to {float(edge):g}: {e.roll} ({e.mean:.2f})" for edge, e in effects if e)
        firing += [[weapon.name + f", {weapon.rating} power" * weapon.tagged(Tag.POWERED), bands]] * bool(bands)
    return [
        about,
        columns(prices, "<<<"),
        facts,
        ["Roll (and mean damage) by range:", *columns(firing, "<<")] * bool(firing),
    ]
