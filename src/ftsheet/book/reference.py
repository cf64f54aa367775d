"""A quick reference to just the weapons, shields and options of one fleet. The resolver gives every figure."""

from collections.abc import Sequence

from ftsheet.book.flow import Flow
from ftsheet.book.plugin_hooks import designs_by_plugin
from ftsheet.book.reference_tables import SIZE, add_table, worded
from ftsheet.book.reference_weapons import Armed, add_faces, add_gunboats, add_point_defence, add_ranges, fleet_weapons
from ftsheet.combat.attack.atmosphere import under_air
from ftsheet.combat.checks.damage_control import MOST_PARTIES, RepairJob, as_rolled, repair_roll
from ftsheet.combat.fire.firepower import Firepower
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.choice import shield_types
from ftsheet.combat.weapons import dice_profile
from ftsheet.construction.hull import threshold_roll
from ftsheet.construction.price_list import example
from ftsheet.construction.ship import Ship
from ftsheet.drawing.arrange import END, START, cell, column, row
from ftsheet.messages.english import counted, roll_needed, tenths
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting
from ftsheet.rules.ground import air_name, nuclear_multiplier
from ftsheet.rules.spec import fill
from ftsheet.rules.tags import Tag
from ftsheet.sheet.extras import weapon_name

_MOST_PROBES = 4


def add_reference(flow: Flow, classes: Sequence[Ship], firepower: Firepower) -> None:
    flow.heading("Quick reference", "reference")
    if full_thrust := [ship for ship in classes if not ship.design.plugin]:
        _full_thrust(flow, full_thrust, firepower)
    for hooks, designs in designs_by_plugin(classes):
        for table in hooks.reference_tables(designs):
            add_table(flow, table.title, table.headings, table.rows, words=2)


def _full_thrust(flow: Flow, classes: Sequence[Ship], firepower: Firepower) -> None:
    weapons = fleet_weapons(classes)
    if weapons:
        add_ranges(flow, weapons, firepower)
        add_faces(flow, weapons)
    add_gunboats(flow, classes)
    add_point_defence(flow, classes)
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
        add_table(flow, "Options in force", ["Option", "Rule"], [list(option) for option in options.items()], words=2)
    editions = {tuple(s.design.catalogue.construction["turn"]): s.design.catalogue for s in classes}
    for steps, catalogue in editions.items():
        _turn(flow, "The turn" + f": {_edition(catalogue)}" * (len(editions) > 1), steps)


def _edition(catalogue: Catalogue) -> str:
    return str(catalogue.construction.get("edition_name") or "Fleet Books").rstrip(".")


def _turn(flow: Flow, title: str, names: Sequence[str]) -> None:
    across = max(1, int(flow.width / 46))
    steps = [
        row([cell(flow.pen.text(str(n), SIZE, bold=True), 3, across=END), flow.pen.text(step, SIZE)], 1)
        for n, step in enumerate(names, 1)
    ]
    down = -(-len(steps) // across)
    block = row(
        [column(steps[start : start + down], 0.6, width=flow.width / across) for start in range(0, len(steps), down)],
        0,
        START,
    )
    flow.subheading(title, keep=block.height + 1)
    flow.add(block, 1)


def _shields(flow: Flow, classes: Sequence[Ship], weapons: Armed, firepower: Firepower) -> None:
    """Each shield's rule, and what it does to the heaviest of each of the fleet's first few kinds of weapon."""
    heaviest = {weapon.type: (weapon, catalogue) for weapon, catalogue in weapons}.values()
    # A launcher and a rack fire the same salvo.
    unlike = {(weapon.as_weapon, weapon.rating): (weapon, catalogue) for weapon, catalogue in heaviest}
    probes = list(unlike.values())[: min(_MOST_PROBES, int(flow.width / 48))]

    def means(shields: Sequence[Fitting]) -> list[str]:
        ranges = [min(12, dice_profile.reach(weapon) or 12) for weapon, _ in probes]
        effects = [firepower.effect(w, at, c, shields) for (w, c), at in zip(probes, ranges, strict=True)]
        return [tenths(effect.mean) if effect else "0" for effect in effects]

    rows = {}
    for ship in classes:
        for units in shield_types(ship.systems).values():
            if generators := [unit for unit in units if not unit.spec.arcs]:
                spec, name = generators[0].spec, make_shield(generators, ShieldContext()).name
                name += " (nodes)" * ship.living * (spec.shield == "screen")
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
        add_table(
            flow, "Screens and shields", heads, [["None", "", *means(())], *sorted(rows.values())], words=2, note=note
        )


def _air(flow: Flow, classes: Sequence[Ship]) -> None:
    rows = []
    for air in sorted({ship.design.ground.air for ship in classes if ship.design.ground} - {0}):
        beam = example("beam", classes[0].design.catalogue.whole)
        die = dice_profile.opening_die(
            dice_profile.profile_for(beam, 1, under_air(dice_profile.DiceModifiers(), beam, air))
        )
        again = [
            f"; the re-roll: {worded(dice_profile.die_request(later, ''))}"
            for later in dice_profile.read(die, 6).follow
            if air > 2
        ]
        nuclear = f"Lost on {air} or less; else 2d6 × {nuclear_multiplier(air, 0, frozenset())}"
        rows.append(
            [
                air_name(air).capitalize(),
                worded(dice_profile.die_request(die, "")) + "".join(again),
                f"−{air}",
                f"−{air}",
                nuclear,
            ]
        )
    if rows:
        heads = ["Air", "Beam die", "Torpedo die", "Salvo missiles", "Heavy missile"]
        add_table(flow, "Through air", heads, rows, words=5, note="Ortillery ignores air: two dice each, within 9 mu.")


def _repairs(catalogue: Catalogue) -> str:
    jobs = [as_rolled(RepairJob("", n, repair_roll(n)), catalogue.in_force) for n in range(1, MOST_PARTIES + 1)]
    return ", ".join(f"{counted(job.parties, 'party', 'parties')} on {job.roll}" for job in jobs)


def _checks(flow: Flow, classes: Sequence[Ship]) -> None:
    last = max(len(ship.rows) for ship in classes) - 1
    if last < 1:
        return
    runs = [(row, count) for count in range(1, min(last, 3) + 1) for row in range(count, last + 1)]
    heads = ["Rows lost in one attack", *(", ".join(map(str, range(row - count + 1, row + 1))) for row, count in runs)]
    rows = [["A system fails on", *(roll_needed(threshold_roll(*run)) for run in runs)]]
    if any(ship.tagged(Tag.CRITICAL) for ship in classes):
        rows.append(["A core system on", *(roll_needed(threshold_roll(*run) + 1) for run in runs)])
    ways = {_repairs(ship.design.catalogue): _edition(ship.design.catalogue) for ship in classes}
    repairs = "; ".join(way + f" ({edition})" * (len(ways) > 1) for way, edition in ways.items())
    add_table(flow, "Thresholds and repair", heads, rows, note=f"Damage control rolls one die a system: {repairs}.")
