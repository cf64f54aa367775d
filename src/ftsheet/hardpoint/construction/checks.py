"""Finds the ways in which a design breaks the construction rules."""

from collections.abc import Iterator

from ftsheet.hardpoint.construction.budgets import hardpoints_used, slots_used, standing_load
from ftsheet.hardpoint.design.equipment import MODULES
from ftsheet.hardpoint.design.model import AI_CORE_ID, HardpointShip, Weapon
from ftsheet.hardpoint.design.terms import MOUNTS, Family, ModuleType, Tag
from ftsheet.hardpoint.design.weapon_tables import ENERGY_FAMILIES, FAMILIES
from ftsheet.messages.english import counted
from ftsheet.messages.problems import Problem, error, warning

_USUAL_PLASMA_POWER = range(3, 6)


def find_faults(ship: HardpointShip) -> Iterator[Problem]:
    """Yield each error and warning. A limit that could not be read is not checked: its own error is enough."""
    yield from _find_hardpoint_faults(ship)
    # The copies that `count` makes share a place, and need only one message.
    for weapon in {weapon.place: weapon for weapon in reversed(ship.weapons)}.values():
        yield from _find_weapon_faults(ship, weapon)
    yield from _find_module_faults(ship)
    yield from _find_power_faults(ship)
    if ship.overheat_at > ship.heat_threshold > 0:
        message = f"`overheat_at` is past the Heat Threshold; make it {ship.heat_threshold} or less"
        yield error("bad-value", message, ship.places["overheat_at"])


def _find_hardpoint_faults(ship: HardpointShip) -> Iterator[Problem]:
    """Yield an error at the first weapon for which no hardpoints are left."""
    if "hardpoints" not in ship.places:
        return
    used, total = hardpoints_used(ship), 0
    for weapon in ship.weapons:
        total += weapon.hardpoints
        if total > ship.hardpoints:
            cause = f"the weapons need {counted(used, 'hardpoint')} and the hull has {ship.hardpoints}"
            fix = f"free {used - ship.hardpoints} by removing a weapon or fitting a smaller one, or raise `hardpoints`"
            yield error("over-hardpoints", f"{weapon.name} does not fit: {cause}; {fix}", weapon.place_of("mount"))
            return


def _find_weapon_faults(ship: HardpointShip, weapon: Weapon) -> Iterator[Problem]:
    name, largest = weapon.name, ship.largest_mount
    if largest and MOUNTS.index(weapon.mount) > MOUNTS.index(largest):
        cause = f"{name} needs a {weapon.mount} mount, and this hull's largest is {largest}"
        fix = f"fit a {largest} weapon, or rebuild the hull with `largest_mount: {weapon.mount}`"
        yield error("oversized-mount", f"{cause}; {fix}", weapon.place_of("mount"))
    if weapon.scale_minimum > ship.scale > 0:
        cause = f"{name} needs Scale {weapon.scale_minimum}, so at Scale {ship.scale} it is a jury-rig"
        fix = "fit a smaller weapon, or pass a Severe Craft Trial with one Trial die as a Crisis die"
        yield warning("jury-rig", f"{cause}; {fix}", weapon.place_of("scale_minimum"))
    if magazine := FAMILIES[weapon.family].magazine:
        least, most = magazine
        if not least <= weapon.ammo <= most:
            usual = f"a {weapon.family} magazine holds {least} to {most}"
            message = f"{name} has {counted(weapon.ammo, 'shot')}, and {usual}; check `ammo`"
            yield warning("unusual-figure", message, weapon.place_of("ammo"))
    if weapon.ammo and weapon.family in ENERGY_FAMILIES:
        yield error("bad-value", f"{name} is fed by the reactor; remove `ammo`", weapon.place_of("ammo"))
    if weapon.family == Family.PLASMA and weapon.power not in _USUAL_PLASMA_POWER:
        message = f"{name} draws {weapon.power}, and plasma weapons draw 3 to 5; check `power`"
        yield warning("unusual-figure", message, weapon.place_of("power"))
    if weapon.payload and weapon.family != Family.GUIDED:
        message = f"{name} is not guided, so it has no warhead; remove `payload`"
        yield error("bad-value", message, weapon.place_of("payload"))
    load = ship.base_load + weapon.power
    if load > ship.power >= max(1, ship.base_load):
        cause = f"firing {name} takes the Power Load to {load} of {ship.power} with all else off"
        fix = "raise `power`, or expect a crisis with every shot"
        yield warning("over-power", f"{cause}; {fix}", weapon.place_of("power"))


def _find_module_faults(ship: HardpointShip) -> Iterator[Problem]:
    used = slots_used(ship)
    if used > ship.module_slots and (ship.whole or "module_slots" in ship.places):
        cause = f"the modules need {counted(used, 'slot')} and the hull has {ship.module_slots}"
        place = ship.places.get("module_slots") or ship.places.get("modules") or ship.places["screen"]
        yield error("over-slots", f"{cause}; remove a module, or write `module_slots: {used}`", place)
    has_point_defence = any(Tag.POINT_DEFENCE in weapon.tags for weapon in ship.weapons)
    for module in ship.modules:
        spec = MODULES[module.type]
        if spec.needs_ai and ship.whole and not ship.has(AI_CORE_ID):
            yield error(
                "needs-ai-core", f"{spec.name} needs an AI Core; add `ai_core: true`, or remove it", module.place
            )
        if not spec.stacks and module != ship.modules_of(module.type)[0]:
            yield warning(
                "no-effect", f"a second {spec.name} is only a spare; remove it unless that is meant", module.place
            )
        if module.type == ModuleType.DEFENCE_GRID and ship.whole and not has_point_defence:
            yield warning(
                "no-effect", f"{spec.name} helps only point-defence weapons; fit one, or remove it", module.place
            )


def _find_power_faults(ship: HardpointShip) -> Iterator[Problem]:
    if ship.base_load > ship.power > 0:
        message = (
            f"the base load of {ship.base_load} is over the Power Capacity of {ship.power}; lower it, or raise `power`"
        )
        yield error("over-power", message, ship.places["base_load"])
    elif standing_load(ship) > ship.power > 0:
        cause = f"with its defences on the ship draws {standing_load(ship)} of {ship.power} before it fires"
        yield warning("over-power", f"{cause}; raise `power`, or switch something off in play", ship.places["power"])
