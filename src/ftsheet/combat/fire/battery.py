"""Which weapons a question brings to bear, before the range is known."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ftsheet.combat.attack.atmosphere import against_gravity
from ftsheet.combat.fire.ship_source import ShipSource
from ftsheet.combat.fire.targets import stealth_of
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.combat.shields.choice import named_type, shield_types
from ftsheet.combat.weapons.bearing import as_it_bears, by_sensors, read_bearing
from ftsheet.combat.weapons.fittings import UnfiredWeapon, read_in_play
from ftsheet.messages.english import listing, quote, squash
from ftsheet.messages.problems import InputError, refuse
from ftsheet.messages.reasons import Reason
from ftsheet.messages.text import Text, advice, option
from ftsheet.rules import arcs
from ftsheet.rules.catalogue import Catalogue
from ftsheet.rules.fitting import Fitting, flag_names, matches, refit
from ftsheet.rules.short_form import parse_short_form
from ftsheet.rules.tags import Tag

if TYPE_CHECKING:
    from ftsheet.construction.ship import Ship
from ftsheet.combat.fire.questions import FireQuestion
from ftsheet.combat.weapons.fittings import armament_of, settings_to_choose

_ONLY_WHEN_ASKED = {
    Tag.ORDNANCE: "ordnance",
    Tag.ALONE: "fires alone",
    Tag.SPINAL: "a spinal mount",
    Tag.LAUNCHER_ROUND: "spends ammunition",
    Tag.ONE_SHOT: "one shot",
    Tag.CONSUMES: "costs biomass",
    Tag.HOUSE_FIRE: "a house rule",
}


class Battery:
    def __init__(
        self,
        question: FireQuestion,
        table: ShipSource,
        catalogue: Catalogue,
        at: str = "ship",
        struck: int | None = None,
    ) -> None:
        """It fires `at` a ship, the ground or craft, and strikes the target on the bearing `struck`."""
        self.question = question = table.as_firer(question)
        self._at = at
        self.unfired: list[UnfiredWeapon] = []
        self.notes: list[str] = []
        ship = table.ship(question.firer) if question.firer else None
        self._is_craft = bool(ship and ship.boats)
        self.catalogue = catalogue.for_small_craft if self._is_craft else catalogue
        self._turrets = {unit.fitting.turret: unit.fitting for unit in ship.tagged(Tag.TURRET)} if ship else {}
        fitted = [unit.fitting.capacity for unit in ship.tagged(Tag.SENSORS)] if ship else []
        grades = fitted if question.sensors is None else [question.sensors]
        # Two enhanced sensors aim a needle as superior ones do, but see no better astern.
        self.sensors, self._astern = min(2, sum(grades)), max(grades, default=0)
        self.stealth = stealth_of(ship.systems) if ship else 0
        self.name = ship.title if ship else ""
        self.arc = arcs.proper(question.arc) if question.arc else "F" if ship else None
        self.firecons = _targets_of(ship) if ship and question.firecons is None else question.firecons
        self.power = sum(ship.generators) if ship and question.power is None else question.power
        if ship and ship.generators and (question.power or 0) > sum(ship.generators):
            raise refuse(
                "needs-power", f"{ship.title} has only {sum(ship.generators)} power" + advice("lower ", option("power"))
            )
        if ship is None and (question.also or question.one_shot or question.from_active):
            raise refuse(
                "needs-firer",
                Text(
                    option("also"),
                    ", ",
                    option("one_shot"),
                    " and ",
                    option("from_active"),
                    " are about a whole ship",
                    advice("add ", option("from")),
                ),
            )
        if ship and ship.design.kind == "settlement":
            raise refuse(
                "wrong-kind",
                f"{ship.title} is a settlement, which never fires" + advice("name it with ", option("target")),
            )
        if ship and not question.arc and not self._is_craft:
            self.notes.append("No " + option("arc") + " was given, so the target is taken to be dead ahead.")
        weapons = self._of_ship(ship.systems) if ship else [w for text in question.weapons for w in self._loose(text)]
        gravity = ship.design.ground.gravity if ship and ship.design.ground else 0
        weapons = [
            self._placed(weapon, gravity if question.gravity is None else question.gravity, struck)
            for weapon in weapons
        ]
        weapons = [ready for weapon in weapons for ready in self._with_setting(weapon)]
        if ship and question.from_active:
            weapons = self._allowed(weapons, ship.systems, question.from_active)
        self.weapons = [aimed for weapon in weapons for aimed in self._bearing(weapon)]
        self.notes += ["An attack costs the group 1 endurance."] * (self._is_craft and bool(self.weapons))
        if question.firer:
            self.weapons, unready = table.ready(question.firer, self.weapons, self.notes)
            self.unfired += unready
        if ship and (spinal := next((weapon for weapon in self.weapons if weapon.tagged(Tag.ALONE)), None)):
            self.unfired += [
                UnfiredWeapon(w, Reason("fires-alone", f"the {spinal.name.lower()} fires alone"))
                for w in self.weapons
                if w is not spinal
            ]
            self.weapons = [spinal]

    def _placed(self, weapon: Fitting, gravity: int, struck: int | None) -> Fitting:
        """The weapon as it fires from where it is, at where the target is."""
        if self._at == "ground" and self._has_ground_form(weapon):
            weapon = refit(weapon, self.catalogue, flags=("ground",))
        is_from_behind = struck is not None and arcs.is_astern(struck) and not weapon.as_weapon.intercepted
        if is_from_behind and "rear-ignores-armour" in self.catalogue.in_force:
            weapon = weapon.altered(weapon.as_weapon._replace(armour="bypass"))
        return against_gravity(weapon, gravity) if gravity else weapon

    def _has_ground_form(self, weapon: Fitting) -> bool:
        return "ground" in self.catalogue.systems[weapon.type].get("variants", ())

    def _can_fire(self, system: Fitting) -> bool:
        is_for_here = (self._at == "craft" and system.spec.point_defence) or (
            self._at == "ground" and self._has_ground_form(system)
        )
        return bool(system.spec.weapon or is_for_here)

    def _loose(self, text: str) -> list[Fitting]:
        try:
            weapon = read_in_play(text, self.catalogue)
        except InputError as failure:
            if failure.problems[0].code != "unknown-system" or not _is_a_role(text, self.catalogue):
                raise
            weapon = read_in_play(f"{text} fighters", self.catalogue)
        if weapon.spec.armament:
            return armament_of(weapon, self.catalogue)
        if not self._can_fire(weapon):
            raise refuse(
                "not-a-weapon", f"{weapon.name} cannot fire at a ship; `ftsheet catalog weapons` lists what can"
            )
        if weapon.tagged(Tag.POWERED) and not weapon.rating and self.power is None:
            raise refuse(
                "needs-power",
                f"{weapon.name} needs power" + advice("add ", option("power", 9), f", or write `{weapon.type}-9`"),
            )
        return [weapon]

    def _of_ship(self, systems: Sequence[Fitting]) -> list[Fitting]:
        """All that fires unasked, and what the question adds with `also`; or, if weapons are named, just those."""
        question, left = self.question, [system for system in systems if self._can_fire(system)]
        asked = [weapon for text in (*question.weapons, *question.also) for weapon in self._take(text, left)]
        unasked = []
        for weapon in () if question.weapons else left:
            tags = [tag for tag in _ONLY_WHEN_ASKED if weapon.tagged(tag)]
            is_asked = question.one_shot and (weapon.tagged(Tag.ONE_SHOT) or weapon.tagged(Tag.LAUNCHER_ROUND))
            if tags and not is_asked and not (self._at == "ground" and self._has_ground_form(weapon)):
                why = _ONLY_WHEN_ASKED[tags[0]] + advice("add ", option("also", weapon.type))
                self.unfired.append(UnfiredWeapon(weapon, Reason("not-asked", why)))
            elif not weapon.tagged(Tag.POINT_DEFENCE) or self._is_craft or self._at == "craft":
                unasked.append(weapon)
        return unasked + asked

    def _take(self, text: str, left: list[Fitting]) -> list[Fitting]:
        """Move the weapons that a short form names out of `left`, those that bear first."""
        request = parse_short_form(text, self.catalogue)
        entry = self.catalogue.systems[request.type]
        play_flags = tuple(flag for flag in request.flags if self._is_chosen_in_play(request.type, flag))
        play_rating = request.rating if entry.get("rating", {}).get("in_play") else None
        built = request._replace(
            flags=tuple(flag for flag in request.flags if flag not in play_flags),
            rating=request.rating if play_rating is None else None,
        )
        found = [weapon for weapon in left if matches(built, weapon, self.catalogue)]
        wanted = request.number if request.counted else max(1, sum(weapon.number for weapon in found))
        if wanted > sum(weapon.number for weapon in found):
            counts = Counter(weapon.name for weapon in found or left for _ in range(weapon.number))
            has = listing(f"{count}× {name}" for name, count in counts.items()) or "no other weapons"
            raise refuse("not-fitted", f"{self.name} has no {quote(text)} to fire; it has {has}")
        taken = []
        for weapon in sorted(found, key=lambda w: not arcs.covers(w.arcs, read_bearing(self.arc) or 0)):
            number = min(wanted, weapon.number)
            wanted -= number
            index = left.index(weapon)
            left[index : index + 1] = [weapon._replace(number=weapon.number - number)] * (number < weapon.number)
            ready = weapon._replace(number=number)
            if play_rating is not None or play_flags:
                ready = refit(ready, self.catalogue, rating=play_rating, flags=play_flags)
            if not self._can_fire(ready):
                raise refuse("not-a-weapon", f"{ready.name} cannot fire at a ship; leave it out")
            taken += [ready] * bool(number)
        return taken

    def _is_chosen_in_play(self, type_id: str, flag: str) -> bool:
        entry = self.catalogue.systems[type_id]
        key, name = flag_names(entry).get(squash(flag), ("", ""))
        variant = entry["variants"][name] if key == "variant" else {}
        return Tag.IN_PLAY in variant.get("tags", ()) or variant.get("group", 0) == (entry.get("weapon") or {}).get(
            "choose"
        )

    def _with_setting(self, weapon: Fitting) -> list[Fitting]:
        choices = settings_to_choose(weapon, self.catalogue)
        if not choices:
            return [weapon]
        flags = flag_names(self.catalogue.systems[weapon.type])
        if suited := [word for word in self.question.setting if flags.get(squash(word), ("", ""))[1] in choices]:
            return [refit(weapon, self.catalogue, flags=(suited[0],))]
        if self._at == "craft" and weapon.spec.point_defence:
            # It is point defence in any setting.
            return [weapon._replace(spec=weapon.spec._replace(weapon=None))]
        reason = Reason("not-set", "not set" + advice("add ", option("set"), f" {listing(choices, 'or')}"))
        if not self.question.firer:
            raise refuse("needs-setting", f"{weapon.name} is " + reason.text)
        self.unfired.append(UnfiredWeapon(weapon, reason))
        return []

    def _allowed(self, weapons: list[Fitting], systems: Sequence[Fitting], active: str) -> list[Fitting]:
        types = shield_types(systems)
        kind = named_type(active, types, self.catalogue)
        if kind not in types:
            return weapons
        shield = make_shield(types[kind], ShieldContext())
        self.unfired += [
            UnfiredWeapon(weapon, Reason("own-shield", f"its own {shield.name} is up"))
            for weapon in weapons
            if shield.forbids(weapon)
        ]
        for drive in (system for system in systems if system.tagged(Tag.DRIVE)):
            if (thrust := shield.thrust(drive.rating)) != drive.rating:
                self.notes.append(f"With its {shield.name} up, {self.name} has thrust {thrust}.")
        return [weapon for weapon in weapons if not shield.forbids(weapon)]

    def _bearing(self, weapon: Fitting) -> list[Fitting]:
        """The weapon as it fires through the arc, or nothing if it cannot."""
        degrees = read_bearing(self.arc)
        if degrees is None or self.arc is None:
            return [weapon]
        arc = self.arc.upper()
        if weapon.turret in self._turrets:
            weapon = weapon._replace(arcs=self._turrets[weapon.turret].arcs)
        if self._is_craft and not weapon.tagged(Tag.ORDNANCE):
            weapon = weapon.altered(weapon.as_weapon._replace(bears=("F",)))
        if self.sensors and arcs.is_astern(degrees) and "sensors-fire-astern" in self.catalogue.in_force:
            weapon = by_sensors(weapon, self._astern, self.catalogue)
        is_named, is_fixed = arc in arcs.CENTRE, weapon.fixed or weapon.tagged(Tag.SPINAL)
        if is_named and not is_fixed and 0 < len(weapon.arcs) < 6 and arc not in arcs.set_of(weapon.arcs[0]):
            names = " ".join(arcs.set_of(weapon.arcs[0]))
            raise refuse("bad-arcs", f"{weapon.name} uses the arcs {names}; give one of those, or a bearing in degrees")
        aimed = as_it_bears(weapon, degrees, self.catalogue)
        if isinstance(aimed, Reason):
            self.unfired.append(UnfiredWeapon(weapon, aimed))
            return []
        if aimed.rating < weapon.rating:
            self.notes.append(f"{weapon.name} fires a class lower through its weak arc.")
        elif is_named and is_fixed:
            self.notes.append(f"{weapon.name} is fixed: it fires only within 15° of the middle of its arc.")
        if arc in ("SA", "PA") and "aft-fire" not in self.catalogue.in_force:
            self.notes.append("No weapon fires within 30° of dead astern.")
        return [aimed]


def _is_a_role(text: str, catalogue: Catalogue) -> bool:
    """Such as `3 interceptors`."""
    return (
        squash(text.rpartition(" ")[2])
        in flag_names(catalogue.systems.get("fighters", {})).keys() - flag_names({}).keys()
    )


def _targets_of(ship: "Ship") -> int | None:
    """How many its fire controls allow. Small craft need none."""
    return None if ship.boats else sum(1 + unit.fitting.tagged(Tag.TWO_TARGETS) for unit in ship.tagged(Tag.FIRECON))


def fires_unasked(weapon: Fitting) -> bool:
    return bool(weapon.spec.weapon) and not any(map(weapon.tagged, (*_ONLY_WHEN_ASKED, Tag.POINT_DEFENCE)))
