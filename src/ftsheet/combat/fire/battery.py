"""The weapons that a question brings to bear, before the range is known."""

from collections.abc import Iterator

from ftsheet.combat.fire.fire_control import NONE_IN_USE, ControlsInUse
from ftsheet.combat.fire.questions import FireQuestion, TargetQuestion
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.fire.weapon_selection import select_weapons
from ftsheet.combat.weapons.fittings import TargetKind, UnfiredWeapon
from ftsheet.messages.problems import Reason, refuse
from ftsheet.messages.text import advice, option
from ftsheet.rules.arcs import read_bearing
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, refit
from ftsheet.rules.tags import Tag
from ftsheet.structs import Struct


class FrozenBattery(Struct):
    """All about a battery that its dice depend on, as a value to cache by."""

    weapons: tuple[Fitting, ...]
    catalogue: Catalogue
    power: int | None
    is_power_assumed: bool
    """The question did not say how much power goes to weapons."""
    firecons: int | None
    sensors: int
    stealth: int
    sensors_damaged: bool
    focused: bool
    controls_in_use: ControlsInUse


class Battery:
    """The `weapons` that are able to fire, those that are `unfired` with their reasons, and `notes` for the player.

    It fires `at` a ship, the ground or craft, and strikes the target on the bearing `struck`. In a battle, `target` is
    what the player called it.
    """

    def __init__(
        self,
        question: FireQuestion,
        ships: ShipSource,
        catalogue: Catalogue,
        at: TargetKind = "ship",
        struck: int | None = None,
        target: str | None = None,
    ) -> None:
        self.question = question = _hashable(ships.as_firer(question))
        firer = None
        if question.firer:
            from ftsheet.combat.fire.ship_weapons import find_firer

            firer = find_firer(ships, question.firer)
        selection = select_weapons(question, firer, catalogue, at, struck)
        self.name = firer.title if firer else ""
        self.catalogue = selection.catalogue
        self.arc = selection.arc
        self.firecons = selection.firecons
        """How many fire controls it has for this target, or None if it needs none."""
        self.power = selection.power
        """What a living ship has for its weapons, or None if there is no limit."""
        self.sensors = selection.sensors
        self.stealth = selection.stealth
        self.weapons = list(selection.weapons)
        self.unfired = list(selection.unfired)
        self.notes = list(selection.notes)
        self.controls_in_use = NONE_IN_USE
        if question.firer:
            if question.firecons is None and not question.again:
                self.controls_in_use = ships.controls_in_use(question.firer, target)
            self.weapons, unready = ships.ready(question.firer, self.weapons, self.notes, again=question.again)
            self.unfired += unready
            self._keep_to_any_that_fires_alone()

    def frozen(self) -> FrozenBattery:
        """Return the battery as it is now, as a hashable value."""
        question = self.question
        return FrozenBattery(
            tuple(self.weapons),
            self.catalogue,
            self.power,
            question.power is None,
            self.firecons,
            self.sensors,
            self.stealth,
            question.sensors_damaged,
            question.focused,
            self.controls_in_use,
        )

    def _keep_to_any_that_fires_alone(self) -> None:
        for index, weapon in enumerate(self.weapons):
            if weapon.tagged(Tag.ALONE):
                reason = Reason("fires-alone", f"the {weapon.name.lower()} fires alone")
                del self.weapons[index]
                self.unfired += [UnfiredWeapon(other, reason) for other in self.weapons]
                self.weapons = [weapon]
                return


def battery_for(fire: FireQuestion, target: TargetQuestion, ships: ShipSource, *, at_craft: bool = False) -> Battery:
    """Return the weapons that the firer brings to bear on this kind of target."""
    if not fire.weapons and not fire.firer:
        fix = advice("name weapons, such as `2xB3`, or a ship with ", option("from"))
        raise refuse("needs-weapons", "nothing is firing" + fix)
    at: TargetKind = "craft" if at_craft else _ship_or_ground(fire, target, ships)
    catalogue = ships.catalogue(fire.firer, target.target)
    return Battery(fire, ships, catalogue, at, read_bearing(target.target_arc), target.target)


def _ship_or_ground(fire: FireQuestion, target: TargetQuestion, ships: ShipSource) -> TargetKind:
    if target.target:
        return "ground" if ships.ship(target.target).design.ground else "ship"
    # Air or hardening puts a described target on the ground, unless it is a base that fires up through that air.
    is_from_ground = fire.firer and ships.firing_ship(fire.firer).design.ground
    return "ground" if (target.atmosphere or target.hardening) and not is_from_ground else "ship"


def _hashable(question: FireQuestion) -> FireQuestion:
    """Return the question with any lists in it made into tuples."""
    if isinstance(question.weapons, tuple) and isinstance(question.also, tuple) and isinstance(question.setting, tuple):
        return question
    return question._replace(
        weapons=tuple(question.weapons), also=tuple(question.also), setting=tuple(question.setting)
    )


def share_power(battery: FrozenBattery, unfired: list[UnfiredWeapon], notes: list[str]) -> Iterator[Fitting]:
    """Yield the weapons with a living ship's power shared out, and add those that get none to `unfired`.

    Shots of a fixed cost are paid for first. The rest buys the most dice if one stinger has it all.
    """
    spare = _spare_power(battery)
    is_given_out = False
    for weapon in battery.weapons:
        if weapon.rating or not weapon.tagged(Tag.POWERED):
            yield weapon
            continue
        if spare and not is_given_out:
            if battery.is_power_assumed:
                fix = advice("if not, give ", option("power"))
                notes.append(f"All {battery.power} power is taken to be in the attack pool" + fix + ".")
            yield refit(weapon._replace(number=1), battery.catalogue, rating=spare)
            weapon, is_given_out = weapon._replace(number=weapon.number - 1), True
        if weapon.number:
            reason = Reason("no-power", "another weapon has all the power" if spare else "no power")
            unfired.append(UnfiredWeapon(weapon, reason))


def _spare_power(battery: FrozenBattery) -> int:
    if battery.power is None:
        return 0
    spare = battery.power - sum(weapon.number * weapon.power_cost for weapon in battery.weapons)
    if spare < 0:
        raise refuse("needs-power", f"those shots need {-spare} more power than the {battery.power} available")
    return spare
