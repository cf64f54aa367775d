"""Which weapons a question names or implies, each in its setting and as it bears through the arc."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ftsheet.combat.fire.questions import FireQuestion
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.choice import find_shield_type
from ftsheet.combat.weapons.fittings import (
    SUPERIOR_SENSORS,
    TargetKind,
    UnfiredWeapon,
    armament_of,
    can_fire,
    fires_at_ground,
    read_in_play,
    settings_to_choose,
)
from ftsheet.messages.english import listing, squash
from ftsheet.messages.problems import InputError, Reason, refuse
from ftsheet.messages.text import Text, advice, option
from ftsheet.rules import arcs
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.choices import COMMON_FLAGS, flag_names
from ftsheet.rules.fitting import Fitting, refit
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.combat.fire.ship_weapons import Firer


class WeaponSelection:
    """The weapons that a question picks, from a `firer` or by their short forms alone, and what they fire with.

    They fire `at` some kind of target, and strike it on the bearing `struck`. Get one from `select_weapons`, which
    remembers its answers, and do not change it.
    """

    def __init__(
        self, question: FireQuestion, firer: "Firer | None", catalogue: Catalogue, at: TargetKind, struck: int | None
    ) -> None:
        if firer is None and (question.also or question.one_shot or question.from_active):
            names = Text(option("also"), ", ", option("one_shot"), " and ", option("from_active"))
            raise refuse("needs-firer", names + " are about a whole ship" + advice("add ", option("from")))
        self._question = question
        self._at = at
        self._is_craft = bool(firer and firer.is_craft)
        self.catalogue = catalogue.for_small_craft if self._is_craft else catalogue
        self.unfired: list[UnfiredWeapon] = []
        self.notes: list[str] = []
        self.arc = arcs.normalise_bearing(question.arc) if question.arc else None
        self._own_arc = self.arc
        """The arc as the firer's sheet has it, which is on the other side if the ship is rolled."""
        if self.arc and question.is_rolled and arcs.mirror(self.arc) != self.arc:
            self._own_arc = arcs.mirror(self.arc)
            self.notes.append(f"The ship is rolled, so what bears on {self._own_arc} on its sheet fires to {self.arc}.")
        self.power, self.firecons, self.stealth = question.power, question.firecons, 0
        self._gravity = question.gravity
        self._sensor_grades = [] if question.sensors is None else [question.sensors]
        self._turrets: dict[int, Fitting] = {}
        if firer:
            from ftsheet.combat.fire.ship_weapons import ShipWeapons

            self._fill_in_from(firer)
            picked = ShipWeapons(question, firer, self.catalogue, at, self._own_arc)
            weapons = picked.weapons
            self.unfired += picked.unfired
        else:
            weapons = [weapon for text in question.weapons for weapon in self._read_loose(text)]
        # Two enhanced sensors aim a needle as superior ones do.
        self.sensors = min(SUPERIOR_SENSORS, sum(self._sensor_grades))
        weapons = [self._as_placed(weapon, struck) for weapon in weapons]
        weapons = list(filter(None, map(self._as_set, weapons)))
        if firer and question.from_active:
            weapons = self._allowed_by_own_shield(weapons, firer, question.from_active)
        self.weapons = list(filter(None, map(self._as_it_bears, weapons)))
        if self._is_craft and self.weapons:
            self.notes.append("An attack costs the group 1 endurance.")

    def _fill_in_from(self, firer: "Firer") -> None:
        """Take from the ship whatever the question leaves out."""
        systems = firer.systems
        self.stealth = systems.stealth() if self._question.stealth is None else self._question.stealth
        self._turrets = {turret.turret: turret for turret in systems.tagged(Tag.TURRET)}
        if self.arc is None and not self._question.is_launched:
            self.arc = self._own_arc = "F"
            if not firer.is_craft:
                self.notes.append("No " + option("arc") + " was given, so the target is taken to be dead ahead.")
        if self.power is None:
            self.power = max(0, sum(firer.generators) - self._question.power_spent)
        if self.firecons is None and not firer.is_craft:
            controls = systems.tagged(Tag.FIRECON)
            self.firecons = sum(each.number * (2 if each.tagged(Tag.TWO_TARGETS) else 1) for each in controls)
        if self._gravity is None:
            self._gravity = firer.gravity
        if not self._sensor_grades:
            self._sensor_grades = [each.capacity for each in systems.tagged(Tag.SENSORS) for _ in range(each.number)]

    def _read_loose(self, text: str) -> list[Fitting]:
        """Read the short form of weapons that are on no ship."""
        try:
            weapon = read_in_play(text, self.catalogue)
        except InputError as failure:
            if failure.problems[0].code != "unknown-system" or not _ends_in_fighter_role(text, self.catalogue):
                raise
            weapon = read_in_play(f"{text} fighters", self.catalogue)
        if weapon.spec.armament:
            return armament_of(weapon, self.catalogue)
        if not can_fire(weapon, self._at, self.catalogue):
            message = f"{weapon.name} cannot fire at a ship" + advice("`ftsheet catalog weapons` lists what can")
            raise refuse("not-a-weapon", message)
        if weapon.tagged(Tag.POWERED) and not weapon.rating and self.power is None:
            fix = advice("add ", option("power", 9), f", or write `{weapon.type}-9`")
            raise refuse("needs-power", f"{weapon.name} needs power" + fix)
        return [weapon]

    def _as_placed(self, weapon: Fitting, struck: int | None) -> Fitting:
        """Return the weapon as it fires from where it is, at where the target is."""
        if fires_at_ground(weapon, self._at, self.catalogue):
            weapon = refit(weapon, self.catalogue, flags=("ground",))
        is_from_behind = struck is not None and arcs.is_astern(struck) and not weapon.as_weapon.intercepted
        if is_from_behind and "rear-ignores-armour" in self.catalogue.in_force:
            weapon = weapon.with_weapon_rule(weapon.as_weapon._replace(armour="bypass"))
        if self._gravity:
            from ftsheet.combat.attack.atmosphere import against_gravity

            weapon = against_gravity(weapon, self._gravity)
        return weapon

    def _as_set(self, weapon: Fitting) -> Fitting | None:
        """Return the weapon in the question's setting, if it needs one; or None if the question gives none."""
        choices = settings_to_choose(weapon, self.catalogue)
        if not choices:
            return weapon
        flags = flag_names(self.catalogue.systems[weapon.type])
        for word in self._question.setting:
            _, variant = flags.get(squash(word), ("", ""))
            if variant in choices:
                return refit(weapon, self.catalogue, flags=(word,))
        if self._at == "craft" and weapon.spec.point_defence:
            # It is point defence in any setting.
            return weapon._replace(spec=weapon.spec._replace(weapon=None))
        reason = Reason("not-set", "not set" + advice("add ", option("set"), f" {listing(choices, 'or')}"))
        if not self._question.firer:
            raise refuse("needs-setting", f"{weapon.name} is " + reason.text)
        self.unfired.append(UnfiredWeapon(weapon, reason))
        return None

    def _allowed_by_own_shield(self, weapons: list[Fitting], firer: "Firer", active: str) -> list[Fitting]:
        types = firer.systems.shield_types
        kind = find_shield_type(active, types, self.catalogue)
        if kind not in types:
            return weapons
        shield = make_shield(types[kind], ShieldContext())
        reason = Reason("own-shield", f"its own {shield.name} is up")
        self.unfired += [UnfiredWeapon(weapon, reason) for weapon in weapons if shield.forbids_weapon(weapon)]
        for drive in firer.systems.tagged(Tag.DRIVE):
            thrust = shield.limit_thrust(drive.rating)
            if thrust != drive.rating:
                self.notes.append(f"With its {shield.name} up, {firer.title} has thrust {thrust}.")
        return [weapon for weapon in weapons if not shield.forbids_weapon(weapon)]

    def _as_it_bears(self, weapon: Fitting) -> Fitting | None:
        """Return the weapon as it fires through the arc, or None if it cannot."""
        degrees = arcs.read_bearing(self._own_arc)
        if degrees is None or self.arc is None:
            return weapon

        from ftsheet.combat.weapons.bearing import aimed_astern, as_it_bears, is_fixed

        if weapon.turret in self._turrets:
            weapon = weapon._replace(arcs=self._turrets[weapon.turret].arcs)
        if self._is_craft and not weapon.tagged(Tag.ORDNANCE):
            weapon = weapon.with_weapon_rule(weapon.as_weapon._replace(bears=("F",)))
        if self.sensors and arcs.is_astern(degrees) and "sensors-fire-astern" in self.catalogue.in_force:
            weapon = aimed_astern(weapon, max(self._sensor_grades), self.catalogue)
        arc = self.arc.upper()
        is_named = arc in arcs.CENTRE
        has_blind_side = 0 < len(weapon.arcs) < len(arcs.STANDARD)
        if is_named and has_blind_side and not is_fixed(weapon) and arc not in arcs.set_of(weapon.arcs[0]):
            names = " ".join(arcs.set_of(weapon.arcs[0]))
            raise refuse("bad-arcs", f"{weapon.name} uses the arcs {names}; give one of those, or a bearing in degrees")
        aimed = as_it_bears(weapon, degrees, self.catalogue)
        if isinstance(aimed, Reason):
            self.unfired.append(UnfiredWeapon(weapon, aimed))
            return None
        if aimed.rating < weapon.rating:
            self.notes.append(f"{weapon.name} fires a class lower through its weak arc.")
        elif is_named and is_fixed(weapon):
            self.notes.append(f"{weapon.name} is fixed: it fires only within 15° of the middle of its arc.")
        if arc in ("SA", "PA") and "aft-fire" not in self.catalogue.in_force:
            self.notes.append("No weapon fires within 30° of dead astern.")
        return aimed


select_weapons = lru_cache(maxsize=4096)(WeaponSelection)


def _ends_in_fighter_role(text: str, catalogue: Catalogue) -> bool:
    """Return whether a text names fighters by their role alone, as `3 interceptors` does."""
    last_word = squash(text.rpartition(" ")[2])
    return last_word in flag_names(catalogue.systems.get("fighters", {})) and last_word not in COMMON_FLAGS
