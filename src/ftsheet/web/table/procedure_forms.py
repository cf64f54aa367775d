"""A form for each `resolve` procedure, made from the fields that its request declares.

A new procedure reaches the page with no code here. The tables only give it better words than its fields' names.
"""

import re

from ftsheet.battle.ships.questions import KNOWN_TO_THE_BATTLE
from ftsheet.fields.kinds import Choice, Distance, Kind, Several, Switch, Whole, Wholes
from ftsheet.fields.requests import Parameter, parameters_of
from ftsheet.messages.english import capitalised
from ftsheet.procedures.registry import RESOLVE
from ftsheet.web.forms import Answer
from ftsheet.web.words import name_control

HAVE_THEIR_OWN_SCREENS = ("fire", "move")

# A key below is a procedure's name, a field's name, or both with a space between.
_TITLES = {
    "raid": ("Raid", "Missiles, bolts and fighters"),
    "dogfight": ("Dogfight", "Two groups fire at once"),
    "point-defence": ("Point defence", "At fighters or missiles"),
    "damage": ("Known damage", "Mines, rams and rulings"),
    "board": ("Boarding", "One turn of the fight"),
    "morale": ("Fighter morale", "Does the group attack?"),
    "debris": ("Debris", "From an exploded ship"),
    "meteors": ("Meteors", "Fly through a swarm"),
    "crossing": ("Crossing a shield", "A projected shield's edge"),
    "bombard": ("Bombardment", "Ortillery at the ground"),
    "emp-hits": ("EMP hits", "Check the systems hit"),
    "threshold": ("Threshold check", "Every system of a ship"),
    "repair": ("Damage control", "One die a system"),
    "regenerate": ("Regeneration", "Clear shield points"),
    "track": ("Tracking", "Turn-integrated firing"),
    "roll": ("Small tables", "Re-arming, sweeping, racks"),
}
_LABELS = {
    "again": "Fire again (GM)",
    "all": "All ships",
    "at": "Firing at",
    "at_craft": "Fighters or missiles struck",
    "at_hull": "Boarders sent at the hull",
    "board target": "Ship boarded",
    "bombard systems": "Ortillery systems",
    "consume": "Biomass consumed",
    "covering": "Covering a friend",
    "crossing from": "Ship with the shield",
    "crossing ship": "Several ships",
    "emp-hits systems": "System hit",
    "first": "One group",
    "internal": "From within",
    "left": "Group",
    "mode": "Against armour",
    "name": "Table",
    "on": "Fails on",
    "point-defence from": "Ship firing",
    "points": "Points of damage",
    "raid ship": "Target",
    "repair orders": "Systems",
    "repair target": "Ship",
    "second": "The other group",
    "teams": "Damage control parties",
    "threshold target": "Ship",
    "used": "Points marked",
}
_HINTS = {
    "at_hull": "If not those that outnumber the marines.",
    "attackers": "Such as 2x SML, 6 fighters.",
    "crossing ship": "Each ship, with its range at the start and the end of the turn, as R1=9,4; R2=3,8.",
    "defences": "Such as 3x PDS, scattergun.",
    "first": "Such as 5 interceptors.",
    "generators": "Such as damage shield 4.",
    "left": "How many fighters it has left.",
    "orders": "Such as drive, fire control.",
    "repair parties": "On each system.",
    "second": "Such as 6 heavy.",
    "shield": "Such as damage shield 4.",
    "teams": "How many fight each boarder, as 3,1.",
    "weapons": "Such as 2x B3, P-torp.",
}
_CONTROLS = {
    "board target": "ship",
    "dogfight first": "group",
    "dogfight second": "group",
    "emp-hits systems": "working-systems",
    "repair orders": "lost-systems",
    "morale left": "group",
    "point-defence from": "ship-or-group",
    "point-defence target": "ship-or-group",
    "raid burst": "ships",
    "raid escort": "ships",
}
_LEFT_OUT = ("raid allot", "threshold design")
"""The raid screen has its own control for `allot`, and `design` is only a second name for the target."""
_KNOWN_TO_A_GAME = (
    "board marines",
    "repair hull_damage",
    "threshold hull_damage",
    "threshold lost",
    "threshold systems",
    "regenerate generators",
)
"""The fields that are not offered in a game, which keeps them for each ship."""

_FIELD_IN_HELP = re.compile(r"\{(\w+)\}")


def list_procedure_names() -> list[str]:
    """Return the names of the procedures that have a form, the commonest first."""
    names = [name for name in RESOLVE.names if name not in HAVE_THEIR_OWN_SCREENS]
    return [name for name in _TITLES if name in names] + [name for name in names if name not in _TITLES]


def describe_forms() -> Answer:
    """Return each procedure's title and fields."""
    return {"procedures": [_describe_form(name) for name in list_procedure_names()]}


def _describe_form(name: str) -> Answer:
    request = RESOLVE.load(name).request
    summary = (request.__doc__ or "").partition("\n")[0]
    title, about = _TITLES.get(name) or (capitalised(name.replace("-", " ")), summary)
    parameters = [each for each in parameters_of(request) if f"{name} {each.name}" not in _LEFT_OUT]
    fields = [_describe_field(name, each) for each in parameters]
    # A player thinks first of who is involved.
    fields.sort(key=lambda field: field["control"] not in ("ship", "group", "ship-or-group"))
    return {"name": name, "title": title, "about": about, "fields": fields}


def _describe_field(procedure: str, parameter: Parameter) -> Answer:
    field, name = parameter.field, parameter.name

    def look_up(table: dict[str, str]) -> str | None:
        return table.get(f"{procedure} {name}") or table.get(name)

    control = look_up(_CONTROLS) or ("ship" if field.suggests == "designs" else _choose_control(field.kind))
    hint = field.help.removesuffix(" Repeatable.").replace("`", "")
    hint = _FIELD_IN_HELP.sub(lambda found: name_control(found[1]), hint)
    choices = field.kind.choices if isinstance(field.kind, Choice) else ()
    return {
        "name": name,
        "label": look_up(_LABELS) or capitalised(name_control(name).removeprefix("the ")),
        "hint": look_up(_HINTS) or capitalised(hint),
        "control": control,
        "choices": [[choice, capitalised(choice.replace("-", " "))] for choice in choices],
        "is_required": parameter.is_required,
        "needs_game": field.needs_game,
        "is_known_to_game": _is_known_to_game(procedure, parameter),
        # Most of the fields that a request takes in from another describe a target that has no design.
        "is_rare": len(parameter.path) > 1 and name not in ("target", "velocity"),
    }


def _is_known_to_game(procedure: str, parameter: Parameter) -> bool:
    *included_in, attribute = parameter.path
    if included_in:
        return attribute in (*KNOWN_TO_THE_BATTLE, "hits")
    return f"{procedure} {parameter.name}" in _KNOWN_TO_A_GAME


def _choose_control(kind: Kind[object]) -> str:
    if isinstance(kind, Several):
        return "numbers" if _choose_control(kind.each) == "number" else "texts"
    controls = {Switch: "switch", Choice: "choice", Whole: "number", Distance: "number", Wholes: "numbers"}
    return next((control for each, control in controls.items() if isinstance(kind, each)), "text")
