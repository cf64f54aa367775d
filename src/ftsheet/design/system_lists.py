"""Reads a design's lists of systems: short forms, long forms, and a variant's `add` and `remove`."""

import re
from functools import lru_cache

from ftsheet.messages.english import listing, quote, squash
from ftsheet.messages.problems import InputError, Problem, refuse, warning
from ftsheet.messages.text import advice
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.entries import SystemEntry
from ftsheet.rules.fitting import Fitting, SystemRequest, fit, matches
from ftsheet.rules.short_form import is_only_arcs, parse_short_form
from ftsheet.rules.tags import Tag
from ftsheet.source.coercion import key_value
from ftsheet.source.nodes import Node

_SALVOS = re.compile(r"([0-9]+)\s*[x×]?\s*salvo(e?s)?", re.IGNORECASE)
# The ships of a fleet have most of their systems in common.
_fit_once = lru_cache(maxsize=512)(fit)


def read_systems(items: Node, catalogue: Catalogue, problems: list[Problem], kind: str = "") -> list[Fitting]:
    """Fit each item of a list. An item that cannot be fitted to this `kind` of design adds to `problems`."""
    systems = []
    for node in rejoined(items):
        try:
            request = _read_request(node, catalogue)
            problems += [problem._replace(place=node.place) for problem in request.warnings]
            if request.is_free:
                continue
            if kind == "base" and _is_drive(catalogue.systems[request.type]):
                raise refuse("not-on-a-base", f"a base cannot have a drive of any kind; remove `{request.type}`")
            _check_is_not_ammunition(node.text, request, catalogue)
            fitting = _fit_once(request, catalogue)._replace(place=node.place)
            _check_can_be_fitted(fitting, catalogue)
            if request.starts_with_a and 1 in fitting.spec.arcs and not fitting.arcs and fitting.arc_count <= 1:
                fitting = _point_aft(fitting, problems)
            systems.append(fitting)
        except InputError as failure:
            problems += failure.at(node.place)
    return systems


def remove_systems(systems: list[Fitting], items: Node, catalogue: Catalogue, problems: list[Problem]) -> list[Fitting]:
    """Return the systems left after a variant's `remove` list. An item that does not match adds to `problems`."""
    for node in rejoined(items):
        try:
            request = _read_request(node, catalogue)
            problems += [problem._replace(place=node.place) for problem in request.warnings]
            if not request.is_free:
                systems = _remove_matching(systems, request, catalogue)
        except InputError as failure:
            problems += failure.at(node.place)
    return systems


def _point_aft(fitting: Fitting, problems: list[Problem]) -> Fitting:
    """Read the `a` of `a class 3 beam` as its arc, with a warning. A stored design would not open without an arc."""
    system = f"{fitting.type}-{fitting.rating}" if fitting.rating else fitting.type
    fix = f"name its arcs, as in `{system} F`, or write `{system} A` for aft"
    message = f"{fitting.name} names no arc, so its `a` is taken for the aft one; {fix}"
    problems.append(warning("two-readings", message, fitting.place))
    return fitting._replace(arcs=("A",), arc_count=1)


def _is_drive(entry: SystemEntry) -> bool:
    return Tag.BY_KEY in entry.get("tags", ()) or entry.get("needs") == "ftl"


def rejoined(items: Node) -> list[Node]:
    """Return a list's items as they were meant. YAML splits `[B2 (F,FS,AS), PDS]` at every comma."""
    joined: list[Node] = []
    for node in items.value:
        before = joined[-1].text if joined and items.inline else ""
        if before and node.text and (before.count("(") > before.count(")") or is_only_arcs(node.text)):
            text = f"{before},{node.text}"
            joined[-1] = joined[-1]._replace(value=text, text=text)
        else:
            joined.append(node)
    return joined


def _read_request(node: Node, catalogue: Catalogue) -> SystemRequest:
    """Read one item, in short or long form, as a request for a system."""
    if not isinstance(node.value, dict):
        return parse_short_form(node.text, catalogue)
    type_node = key_value(node, "type")
    if type_node is None:
        if len(node.value) == 1 and not squash(key := next(iter(node.value))).startswith(("count", "arcs", "type")):
            # YAML reads `- B2: F` as a mapping.
            return parse_short_form(f"{key}: {_short_form_text(key, node.value[key], may_be_blank=True)}", catalogue)
        raise refuse("missing-key", "this system has no `type`; add one, as in `{type: beam, class: 2}`")
    if stray := next((key for key, value in node.value.items() if value.value is None and is_only_arcs(key)), None):
        raise refuse("bad-value", f"YAML reads {quote(stray)} as a key; put the arcs in brackets, as in `[FP, F, FS]`")
    settings = [(key, _short_form_text(key, value)) for key, value in node.value.items() if value is not type_node]
    return parse_short_form(_short_form_text("type", type_node), catalogue, settings)


def _short_form_text(key: str, node: Node, may_be_blank: bool = False) -> str:
    """Return the value of a long form's key, as a short form would give it."""
    parts: list[Node] = node.value if isinstance(node.value, list) else [node]
    is_nested = any(isinstance(part.value, (list, dict)) for part in parts)
    has_blank = any(not part.text for part in parts)
    if is_nested or (has_blank and not may_be_blank):
        raise refuse("bad-value", f"{quote(key)} needs a word, a number or a list of them; fill it in", node.place)
    return ",".join(part.text.strip(" “”‘’") for part in parts)


def _check_is_not_ammunition(text: str, request: SystemRequest, catalogue: Catalogue) -> None:
    """Refuse `3 salvos`, which in a design could mean ammunition or launchers."""
    if catalogue.systems[request.type].get("needs") == "magazine" and _SALVOS.fullmatch(text.strip()):
        count = request.number
        fix = f"write `magazine-{2 * count}` for the ammunition, or `{count}x {request.type}` for launchers"
        raise refuse("ambiguous-system", f"{quote(text)} could count salvos or launchers; {fix}")


def _check_can_be_fitted(fitting: Fitting, catalogue: Catalogue) -> None:
    """Refuse a catalogue entry that does not belong under `systems`."""
    name, rating = fitting.type, catalogue.systems[fitting.type].get("rating", {})
    if fitting.spec.stowed:
        fault = f"`{name}` is carried, not fitted; list it under `craft`, with a bay under `systems`"
    elif fitting.tagged(Tag.SMALL_CRAFT) and catalogue.whole is catalogue:
        fault = f"`{name}` is for small craft; put it, without `craft-`, in a design with `kind: small-craft`"
    elif fitting.tagged(Tag.BY_KEY):
        key = "thrust" if fitting.tagged(Tag.DRIVE) else "ftl"
        fault = f"`{name}` is not listed under `systems`; use the design's `{key}` key"
    elif fitting.tagged(Tag.CORE):
        fault = f"`{name}` is a core system, which comes free; remove it"
    elif fitting.tagged(Tag.IN_PLAY):
        fault = f"{quote(fitting.name)} is chosen during play, and cannot be fitted in a design"
        fault += advice(f"see `ftsheet catalog {name}`")
    elif rating.get("in_play") and fitting.rating != rating["default"]:
        fault = f"`{name}` gets its {rating['name']} in play; for {fitting.rating} write `{fitting.rating}x {name}`"
    else:
        return
    raise refuse("not-fitted", fault)


def _remove_matching(systems: list[Fitting], request: SystemRequest, catalogue: Catalogue) -> list[Fitting]:
    """Take away the number requested, from the last match backward. The match must be unambiguous."""
    found = [index for index, system in enumerate(systems) if matches(request, system, catalogue)]
    available = sum(systems[index].number for index in found)
    kinds = dict.fromkeys(f"{systems[index].name} {systems[index].bearing}".strip() for index in found)
    if available < request.number or request.number < 1:
        alike = [f"{each.number}x {each.name} {each.bearing}".strip() for each in systems if each.type == request.type]
        has = f"it has {listing(alike)}" if alike else f"it has no `{request.type}`"
        raise refuse("cannot-remove", f"this cannot be removed from the design named in `based_on`; {has}")
    if len(kinds) > 1 and available > request.number:
        raise refuse("cannot-remove", f"that could be {listing(kinds, 'or')}; say which")
    left, to_remove = list(systems), request.number
    for index in reversed(found):
        taken = min(to_remove, left[index].number)
        left[index] = left[index]._replace(number=left[index].number - taken)
        to_remove -= taken
    return [system for system in left if system.number]
