"""A quick reference to just the weapons, shields and options of one fleet. The resolver gives every figure."""

from collections.abc import Sequence

from ftsheet.book.flow import Flow
from ftsheet.combat import guns
from ftsheet.combat.atmosphere import under_air
from ftsheet.combat.firepower import USUAL_TARGET, Firepower, range_edges
from ftsheet.combat.point_defence import KINDS, kill_dice, kinds_in
from ftsheet.combat.recovery import MOST_PARTIES, repair_roll
from ftsheet.combat.shields.base import Situation, make_shield, screen_cover
from ftsheet.combat.targets import shield_types
from ftsheet.construction.hull import threshold_roll
from ftsheet.construction.price_list import example
from ftsheet.construction.ship import Ship
from ftsheet.dice.rolling import FACES, Ask, face_runs
from ftsheet.drawing.arrange import CENTRE, END, START, cell, column, row
from ftsheet.drawing.items import GREY
from ftsheet.hardpoint import report as hardpoint_report
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.formula import Number
from ftsheet.rules.ground import air_name, nuclear_multiplier
from ftsheet.rules.spec import fill
from ftsheet.sheet.extras import ship_weapons, weapon_name
from ftsheet.sheet.table import table
from ftsheet.source.wording import counted, listing, roll_needed

_SIZE = 7.0
_MOST_PROBES = 4
_ARMOUR = {
    "plain": "Armour first",
    "reroll": "Armour first; re-rolls skip a layer",
    "half": "Half to armour, half to hull",
    "split": "Half to a layer, half to the next",
    "pierce": "1 a layer, the rest to hull",
    "bypass": "All to hull",
}
_TURN = (
    "Write orders",
    "Roll for initiative",
    "Move fighters",
    "Launch ordnance",
    "Move ships",
    "Allocate ordnance and fighters",
    "Dogfights and point defence",
    "Ordnance and fighters strike",
    "Ships fire, one at a time",
    "Repair, regenerate, roll for cores",
)

_Armed = list[tuple[Fitting, Catalogue]]


def add_reference(flow: Flow, classes: Sequence[Ship], firepower: Firepower) -> None:
    flow.heading("Quick reference", "reference")
    if full_thrust := [ship for ship in classes if not ship.design.hardpoint]:
        _full_thrust(flow, full_thrust, firepower)
    for title, heads, rows in hardpoint_report.reference(s.design.hardpoint for s in classes if s.design.hardpoint):
        _table(flow, title, heads, rows, words=2)


def _full_thrust(flow: Flow, classes: Sequence[Ship], firepower: Firepower) -> None:
    by_name = {weapon_name(w): (w, ship.design.catalogue) for ship in classes for w in ship_weapons(ship)}
    types = list(dict.fromkeys(weapon.type for weapon, _ in by_name.values()))
    weapons = sorted(
        by_name.values(), key=lambda pair: (bool(pair[0].spec.stowed), types.index(pair[0].type), pair[0].rating)
    )
    if weapons:
        _ranges(flow, weapons, firepower)
        _faces(flow, weapons)
    _point_defence(flow, classes)
    _shields(flow, classes, weapons, firepower)
    _checks(flow, classes)
    _air(flow, classes)
    options = {
        option["name"]: option.get("summary", "")
        for ship in classes
        for name, option in ship.design.catalogue.options.items()
        if name in ship.design.catalogue.chosen
    }
    if options:
        _table(flow, "Options in force", ["Option", "Rule"], [list(option) for option in options.items()], words=2)
    _turn(flow)


def _turn(flow: Flow) -> None:
    across = max(1, int(flow.width / 46))
    steps = [
        row([cell(flow.pen.text(str(n), _SIZE, bold=True), 3, across=END), flow.pen.text(step, _SIZE)], 1)
        for n, step in enumerate(_TURN, 1)
    ]
    down = -(-len(steps) // across)
    block = row(
        [column(steps[start : start + down], 0.6, width=flow.width / across) for start in range(0, len(steps), down)],
        0,
        START,
    )
    flow.subheading("The turn", keep=block.height + 1)
    flow.add(block, 1)


def _table(flow: Flow, title: str, heads: list[str], rows: list[list[str]], words: int = 1, note: str = "") -> None:
    aligns = [START if n < words else CENTRE for n in range(len(heads))]
    blocks = table(flow.pen, heads, rows, flow.width, size=_SIZE, aligns=aligns, leading=1)
    whole = sum(block.height for block in blocks)
    flow.subheading(title, keep=6 + (whole if whole < 40 else 16))
    if note:
        flow.paragraph(note, 6.5, GREY, 0.4)
    flow.table(blocks, 0.8)


def _ranges(flow: Flow, weapons: _Armed, firepower: Firepower) -> None:
    """Too many ranges for the width go on into a further table."""
    edges: list[Number] = range_edges(weapon for weapon, _ in weapons) or [6]
    across = max(1, int((flow.width - 45) / 14))
    note = "What to roll (3d is three dice; 4+ is to hit), and the mean damage with no screen or point defence."
    for start in range(0, len(edges), across):
        ranges = edges[start : start + across]
        effects = {weapon_name(w): [firepower.effect(w, edge, c) for edge in ranges] for w, c in weapons}
        rows = [
            [name, *(f"{e.roll} ({e.mean:.1f})" if e else "–" for e in found)]
            for name, found in effects.items()
            if any(found)
        ]
        title = f"Weapons beyond {float(edges[start - 1]):g} mu" if start else "Weapons by range"
        if rows:
            _table(flow, title, ["Up to (mu)", *(f"{float(edge):g}" for edge in ranges)], rows, note=note * (not start))


def _faces(flow: Flow, weapons: _Armed) -> None:
    """Weapons whose dice read alike share a row."""
    rows: dict[tuple[str, ...], list[str]] = {}
    for weapon, catalogue in weapons:
        readings = []
        for level in range(3):
            cover, aimed = screen_cover(weapon, level), weapon._replace(facts=USUAL_TARGET)
            gun = guns.gun_for(aimed, 1, cover, rerolls="no-rerolls" not in catalogue.chosen)
            die = guns.opening_die(gun)
            later = [follow for face in FACES for follow in guns.read(die, face).follow if die.step == "hit"]
            readings.append("On a hit, " * bool(later) + _worded(guns.ask_for(later[0] if later else die, "")))
            if die.step == "hit" and not later:
                readings[-1] = f"On a hit, {gun.damage}"
            elif die.step == "score" and gun.damage == guns.A_DIE:
                readings[-1] += f"; each hit {_worded(guns.ask_for(die._replace(step='damage'), ''))}"
        readings[1:] = ["same" if reading == readings[0] else reading for reading in readings[1:]]
        name = weapon_name(weapon._replace(rating=0)) if weapon.tagged("powered") else weapon_name(weapon)
        rows.setdefault((*readings, f"{gun.tally}s; no damage" if gun.tally else _ARMOUR[gun.mode]), []).append(
            name.removesuffix(", 0 power")
        )
    heads = ["Weapon", "No screen", "Level-1 screen", "Level-2 screen", "Against armour"]
    cells = [[listing(dict.fromkeys(names)), *readings] for readings, names in rows.items()]
    _table(flow, "What each die does", heads, cells, words=5, note="A re-roll is read as if there were no screen.")


def _point_defence(flow: Flow, classes: Sequence[Ship]) -> None:
    kinds = max((kinds_in(ship.design.catalogue.in_force) for ship in classes), key=len)[:7]
    rows = {}
    for ship in classes:
        design = ship.design
        for defence in (s._replace(number=1, size="") for s in (*ship.systems, *design.craft) if s.spec.point_defence):
            hands = [kill_dice(defence, kind, design.catalogue.in_force) for kind in kinds]
            rows[defence.name] = [defence.name, *(_worded(hand[0].ask) if hand else "–" for hand in hands)]
    if rows:
        heads = ["Kills against", *(KINDS[kind].removeprefix("a ").capitalize() for kind in kinds)]
        _table(flow, "Point defence", heads, list(rows.values()), words=len(heads))


def _shields(flow: Flow, classes: Sequence[Ship], weapons: _Armed, firepower: Firepower) -> None:
    """Each shield's rule, and what it does to the heaviest of each of the fleet's first few kinds of weapon."""
    probes = list({weapon.type: (weapon, catalogue) for weapon, catalogue in weapons}.values())[
        : min(_MOST_PROBES, int(flow.width / 48))
    ]

    def means(shields: Sequence[Fitting]) -> list[str]:
        ranges = [min(12, guns.reach(weapon) or 12) for weapon, _ in probes]
        effects = [firepower.effect(w, at, c, shields) for (w, c), at in zip(probes, ranges, strict=True)]
        return [f"{effect.mean:.1f}" if effect else "0" for effect in effects]

    rows = {}
    for ship in classes:
        for units in shield_types(ship.systems).values():
            if generators := [unit for unit in units if not unit.spec.arcs]:
                spec, name = generators[0].spec, make_shield(generators, Situation()).name
                rule = fill(f"{spec.reminder or spec.summary} {spec.drawback}", generators[0].values)
                rows[name, rule] = [name, rule, *means(generators)]
        for void in (unit.fitting.spec for unit in ship.in_panel("void")):
            rows["void", void.reminder] = ["Void Shield", void.reminder, *["–"] * len(probes)]
    if rows:
        heads = ["Shield", "Rule", *(weapon_name(weapon) for weapon, _ in probes)]
        note = (
            "One type works in a turn."
            + " Figures: the mean damage that gets past from one weapon at 12 mu, or at its full reach." * bool(probes)
        )
        _table(
            flow, "Screens and shields", heads, [["None", "", *means(())], *sorted(rows.values())], words=2, note=note
        )


def _air(flow: Flow, classes: Sequence[Ship]) -> None:
    rows = []
    for air in sorted({ship.design.ground.air for ship in classes if ship.design.ground} - {0}):
        beam = example("beam", classes[0].design.catalogue.whole)
        die = guns.opening_die(guns.gun_for(beam, 1, under_air(guns.Cover(), beam, air)))
        again = [f"; the re-roll: {_worded(guns.ask_for(later, ''))}" for later in guns.read(die, 6).follow if air > 2]
        nuclear = f"Lost on {air} or less; else 2d6 × {nuclear_multiplier(air, 0, frozenset())}"
        rows.append(
            [air_name(air).capitalize(), _worded(guns.ask_for(die, "")) + "".join(again), f"−{air}", f"−{air}", nuclear]
        )
    if rows:
        heads = ["Air", "Beam die", "Torpedo die", "Salvo missiles", "Heavy missile"]
        _table(flow, "Through air", heads, rows, words=5, note="Ortillery ignores air: two dice each, within 9 mu.")


def _checks(flow: Flow, classes: Sequence[Ship]) -> None:
    last = max(len(ship.rows) for ship in classes) - 1
    if last < 1:
        return
    runs = [(row, count) for count in range(1, min(last, 3) + 1) for row in range(count, last + 1)]
    heads = ["Rows lost in one attack", *(", ".join(map(str, range(row - count + 1, row + 1))) for row, count in runs)]
    rows = [["A system fails on", *(roll_needed(threshold_roll(*run)) for run in runs)]]
    if any(ship.tagged("critical") for ship in classes):
        rows.append(["A core system on", *(roll_needed(threshold_roll(*run) + 1) for run in runs)])
    repairs = ", ".join(
        f"{counted(n, 'party', 'parties')} on {roll_needed(repair_roll(n))}" for n in range(1, MOST_PARTIES + 1)
    )
    _table(flow, "Thresholds and repair", heads, rows, note=f"Damage control rolls one die a system: {repairs}.")


def _worded(ask: Ask) -> str:
    if ask.effects == tuple("112233"):
        return "d3"
    if ask.effects == tuple(map(str, FACES)):
        return "the number rolled"
    if all(effect in (str(face), "") for face, effect in zip(FACES, ask.effects, strict=True)):
        scoring = [face for face in FACES if ask.effects[face - 1]]
        return f"{scoring[0]}–{scoring[-1]} = the number rolled" if scoring else "nothing"
    return ", ".join(f"{faces} = {effect}" for faces, effect in face_runs(ask))
