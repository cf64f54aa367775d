"""What a battery fires at one range: what reaches, what power and fire control allow, and who shoots back."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from ftsheet.combat.attack.atmosphere import through_air
from ftsheet.combat.attack.engagement import Engagement, Shot, Target
from ftsheet.combat.fire.battery import Battery
from ftsheet.combat.odds.fire_odds import fire_odds
from ftsheet.combat.shields.base import strikes_from_close
from ftsheet.combat.weapons import dice_profile
from ftsheet.combat.weapons.dice_profile import A_DIE
from ftsheet.combat.weapons.fittings import UnfiredWeapon
from ftsheet.combat.weapons.point_defence import kill_dice, kind_of
from ftsheet.dice.odds import mean
from ftsheet.messages.problems import refuse
from ftsheet.messages.reasons import Reason
from ftsheet.messages.text import advice, option
from ftsheet.rules.facts import BY_BAND, TARGET_FIGURES
from ftsheet.rules.fitting import Fitting, refit
from ftsheet.rules.formula import Number
from ftsheet.rules.play_figures import PlayFigures
from ftsheet.rules.tags import Tag

MAX_DICE = 500
MAX_BANDS = 40
OUT_OF_RANGE = Reason("out-of-range", "out of range")

_SUPERIOR = 2


class Volley(NamedTuple):
    engagement: Engagement
    weapons: tuple[Fitting, ...]
    unfired: tuple[UnfiredWeapon, ...]
    notes: tuple[str, ...]

    @property
    def first_dice(self) -> int:
        shield_state = self.engagement.target.condition.shield_state
        return sum(len(self.engagement.first_dice(shot, shield_state)) for shot in self.engagement.shots)


class Band(NamedTuple):
    """Ranges over `near` and up to `far`, at all of which the same dice are rolled."""

    near: Number
    far: Number | None
    volley: Volley


def volley_at(battery: Battery, distance: Number, target: Target) -> Volley:
    unfired, notes = list(battery.unfired), [*battery.notes, *target.notes]
    aimed: list[Shot] = []
    for weapon in powered(battery, unfired, notes):
        shot = aim(
            _sighted(weapon, distance, battery.sensors, notes), distance, target, battery.question.sensors_damaged
        )
        if isinstance(shot, Reason):
            unfired.append(UnfiredWeapon(weapon, shot))
        else:
            aimed.append(shot)
    size = sum(shot.weapon.number * _most_dice(shot) for shot in aimed) + sum(d.number for d in target.point_defence)
    check_size(size)
    aimed = _controlled(aimed, battery, target, unfired)
    absorbs = any(unit.spec.has_shield_points for unit in target.shield.units)
    if absorbs and any(shot.weapon.as_weapon.snipes for shot in aimed):
        notes.append("A needle's hit that the shield takes knocks nothing out.")
    notes += (
        _lock_on(aimed, target, battery.catalogue.play)
        + _blast(aimed, target)
        + _going_active(battery, distance) * bool(aimed)
    )
    notes += [shot.weapon.as_weapon.note for shot in aimed if shot.weapon.as_weapon.note]
    notes += target.defence_notes * any(shot.is_ordnance for shot in aimed)
    options = battery.catalogue.in_force
    shots = _defended(_each_shot(aimed), target, options)
    engagement = Engagement(_focused(shots) if battery.question.focused else shots, target, options)
    return Volley(engagement, tuple(shot.weapon for shot in aimed), tuple(unfired), tuple(dict.fromkeys(notes)))


def check_size(size: int) -> None:
    if size > MAX_DICE:
        raise refuse("too-many-dice", f"this volley has {size:,} dice, and the limit is {MAX_DICE}; split it")


def _sighted(weapon: Fitting, distance: Number, sensors: int, notes: list[str]) -> Fitting:
    """A needle picks out a system only as far as the ship's sensors see. Superior ones have no limit."""
    sight = weapon.spec.play.needle_sight * (1 + sensors)
    is_seen = sensors >= _SUPERIOR or distance <= sight
    if not weapon.as_weapon.snipes or is_seen or (dice_profile.reach(weapon) or 0) < distance:
        return weapon
    notes.append(f"Beyond {sight} mu a needle needs better sensors to knock out a system.")
    return weapon.altered(weapon.as_weapon._replace(snipes=False))


def _lock_on(aimed: list[Shot], target: Target, play: PlayFigures) -> list[str]:
    jammed = min(play.most_ecm, target.ecm)
    hidden = jammed + any(unit.spec.shield == "holofield" for unit in target.shield.units)
    lock = play.lock_on_range * play.stealth_factor(target.stealth) - hidden
    notes = []
    if lock < play.lock_on_range and any(_locks_on(shot.weapon) for shot in aimed):
        notes.append(f"Missiles and fighters lock on only within {float(lock):g} mu.")
    if jammed and any(shot.is_gunboat for shot in aimed):
        notes.append(f"ECM takes {jammed} mu off the gunboats' lock-on.")
    return notes


def _locks_on(weapon: Fitting) -> bool:
    return strikes_from_close(weapon) and "area" not in weapon.as_weapon.traits


def _going_active(battery: Battery, distance: Number) -> list[str]:
    passive = battery.catalogue.play.passive_range
    note = f"At stealth 2 a ship targets only to {passive} mu. To fire further it goes active, and has stealth 1."
    return [note] * (battery.stealth > 1 and distance > passive)


def _blast(aimed: list[Shot], target: Target) -> list[str]:
    is_nuclear = target.air and any("nuclear" in shot.weapon.as_weapon.traits for shot in aimed)
    times = f" × {target.nuclear_multiplier}" * (target.nuclear_multiplier > 1)
    return [f"A heavy missile burns up on {target.air} or less; one that arrives does 2d6{times}."] * bool(is_nuclear)


def bands(battery: Battery, target: Target) -> list[Band]:
    """Every range at which something fires."""
    play = battery.catalogue.play
    edges: set[Number] = {0, play.holofield_clear_range}
    for weapon in battery.weapons:
        furthest, width = dice_profile.reach(weapon), dice_profile.band_width(weapon)
        if furthest and width:
            if furthest > MAX_BANDS * width:
                raise refuse(
                    "too-many-bands",
                    f"{weapon.name} has over {MAX_BANDS} range bands" + advice("give ", option("range")),
                )
            own = {
                furthest,
                dice_profile.least_range(weapon),
                *(width * n for n in range(1, int(furthest // width) + 1)),
            }
            own |= {Fraction(edge, 2) for edge in own} | {edge * play.stealth_factor(target.stealth) for edge in own}
            edges |= own | {edge - play.holofield_added_range for edge in own if edge > play.holofield_added_range}
    found: list[Band] = []
    for near, far in pairwise([*sorted(edges), None]):
        assert near is not None
        volley = volley_at(battery, near + 1 if far is None else Fraction(near + far, 2), target)
        if found and found[-1].far == near and _dice_of(found[-1].volley) == _dice_of(volley):
            found[-1] = found[-1]._replace(far=far)
        elif volley.weapons:
            found.append(Band(near, far, volley))
    return found


def _dice_of(volley: Volley) -> list[object]:
    engagement = volley.engagement
    return [engagement.first_dice(shot, engagement.target.condition.shield_state) for shot in engagement.shots]


def powered(battery: Battery, unfired: list[UnfiredWeapon], notes: list[str]) -> Iterator[Fitting]:
    """A living ship's attack pool pays for its pods first. The rest buys the most dice if one stinger has it all."""
    power, is_given_out = battery.power, False
    if power is not None:
        power -= sum(w.number * (w.as_weapon.power + w.rating * w.tagged(Tag.POWERED)) for w in battery.weapons)
        if power < 0:
            raise refuse("needs-power", f"those shots need {-power} more power than the {battery.power} available")
    for weapon in battery.weapons:
        if not weapon.tagged(Tag.POWERED) or weapon.rating:
            yield weapon
            continue
        if not is_given_out and power:
            if battery.question.power is None:
                fix = advice("if not, give ", option("power"))
                notes.append(f"All {battery.power} power is taken to be in the attack pool" + fix + ".")
            yield refit(weapon._replace(number=1), battery.catalogue, rating=power)
            weapon, is_given_out = weapon._replace(number=weapon.number - 1), True
        unfired += [
            UnfiredWeapon(weapon, Reason("no-power", "another has all the power" if power else "no power"))
        ] * bool(weapon.number)


def aim(weapon: Fitting, distance: Number, target: Target, sensors_damaged: bool = False) -> Shot | Reason:
    """The shot, or why there is none."""
    rule, condition = weapon.as_weapon, target.condition
    cover = target.shield.cover(condition.shield_state, weapon, distance)
    if cover.breaks_lock and _locks_on(weapon):
        return Reason("cloaked", "it cannot lock on to a cloaked ship")
    if cover.stops:
        return Reason("stopped", "advanced screens stop it")
    sees_through = (
        cover.breaks_lock or strikes_from_close(weapon) or weapon.as_weapon.traits & {"area", "ignores-stealth"}
    )
    seems = (distance * cover.range_factor + cover.added_range) / Fraction(
        weapon.spec.play.stealth_factor(0 if sees_through else target.stealth)
    )
    weapon = through_air(_against(weapon, target), target.air, target.nuclear_multiplier)
    if sensors_damaged and (width := dice_profile.band_width(weapon)):
        seems = 2 * seems if width == dice_profile.reach(weapon) else max(seems, Fraction(1, 100)) + width
    if distance < dice_profile.least_range(weapon):
        return Reason("too-close", f"too close; it starts at {dice_profile.least_range(weapon)} mu")
    band = dice_profile.band_at(weapon, seems)
    if band is None:
        counts_as = f", and this counts as {float(seems):g}" if seems != distance else ""
        return Reason(
            "out-of-range", f"out of range; it reaches {float(dice_profile.reach(weapon) or 0):g} mu{counts_as}"
        )
    if not dice_profile.figure(weapon, "dice", band):
        if weapon.tagged(Tag.POWERED):
            return Reason("no-power", "too little power for a die at this range")
        return OUT_OF_RANGE
    if cover.breaks_lock and dice_profile.figure(weapon, "to_hit", band) - cover.modifier - rule.modifier > 6:
        return Reason("cloaked", "it cannot hit a cloaked ship at this range")
    is_screened = any(unit.spec.shield == "screen" or unit.tagged(Tag.FIELD) for unit in target.shield.units)
    if rule.bare_hull and (is_screened or target.air or any(condition.void) or any(condition.armour)):
        return Reason("stopped", "it cannot harm a ship that has screens or armour")
    if rule.bare_hull and target.has_stealth_field:
        return Reason("stopped", "it cannot harm a ship that has a stealth field")
    return Shot(weapon, distance, band)


def _against(weapon: Fitting, target: Target) -> Fitting:
    """The weapon, told whatever its damage depends on."""
    formulas = " ".join(str(getattr(weapon.as_weapon, key)) for key in BY_BAND)
    figures = {name: target.figures.get(name) for name in TARGET_FIGURES if name in formulas}
    if missing := [name for name, figure in figures.items() if figure is None]:
        raise refuse(
            "needs-figure", f"what {weapon.name} does depends on the target" + advice("give ", option(missing[0]))
        )
    return weapon._replace(facts={**weapon.facts, **target.figures}) if figures else weapon


def _most_dice(shot: Shot) -> int:
    strength = dice_profile.figure(shot.weapon, "strength", shot.band)
    return dice_profile.figure(shot.weapon, "dice", shot.band) * (6 if strength == A_DIE else max(1, strength))


def _each_shot(aimed: list[Shot]) -> list[Shot]:
    return [shot._replace(weapon=shot.weapon._replace(number=1)) for shot in aimed for _ in range(shot.weapon.number)]


def _control_for(weapon: Fitting) -> str:
    kind = str(weapon.as_weapon.firecon)
    return f"own {weapon.type}" if kind == "own" else kind


def controls_needed(weapons: Iterable[Fitting]) -> list[str]:
    """One name for each fire control that they use up."""
    return [wanted for wanted in dict.fromkeys(map(_control_for, weapons)) if wanted not in ("none", "launch")]


def _controlled(aimed: list[Shot], battery: Battery, target: Target, unfired: list[UnfiredWeapon]) -> list[Shot]:
    """Most weapons share one fire control; some need their own. If there are too few, the most damaging get them."""
    if battery.firecons is None:
        return aimed

    def harm(wanted: str) -> float:
        return mean(
            fire_odds(Engagement(_each_shot([s for s in aimed if _control_for(s.weapon) == wanted]), target)).damage
        )

    needs = controls_needed(shot.weapon for shot in aimed)
    if len(needs) > battery.firecons > 0:
        needs.sort(key=harm, reverse=True)
    served = {"none", *needs[: battery.firecons], *["launch"] * bool(battery.firecons)}
    reason = Reason("no-firecon", "no fire control is left for it" if battery.firecons else "no fire control")
    unfired += [UnfiredWeapon(shot.weapon, reason) for shot in aimed if _control_for(shot.weapon) not in served]
    return [shot for shot in aimed if _control_for(shot.weapon) in served]


def _defended(shots: list[Shot], target: Target, options: frozenset[str]) -> list[Shot]:
    """The target's point defence is dealt out evenly among the salvos, bolts and groups that it can fire at."""
    incoming = [n for n, shot in enumerate(shots) if shot.is_ordnance]
    for defence in (d._replace(number=1) for d in target.point_defence for _ in range(d.number)):
        hands = {n: hand for n in incoming if (hand := kill_dice(defence, kind_of(shots[n].weapon), options))}
        if hands:
            least = min(hands, key=lambda n: len(shots[n].defences))
            shots[least] = shots[least]._replace(defences=(*shots[least].defences, *hands[least]))
    for n in incoming:
        weapon = shots[n].weapon
        if "fighter-morale" in options and shots[n].is_flown and not weapon.tagged(Tag.NO_MORALE):
            shots[n] = shots[n]._replace(checks_morale=True)
    return shots


def _focused(shots: list[Shot]) -> list[Shot]:
    """Like weapons fire as one die, whose result is multiplied by the dice that they would have rolled."""
    groups: dict[object, Shot] = {}
    for number, shot in enumerate(shots):
        if shot.is_ordnance or shot.weapon.as_weapon.roll == "sum":
            groups[number] = shot
        else:
            key = (shot.weapon.type, dice_profile.profile_for(shot.weapon, shot.band, dice_profile.DiceModifiers()))
            first = groups.get(key, shot)
            groups[key] = first._replace(focused=first.focused + dice_profile.figure(shot.weapon, "dice", shot.band))
    return list(groups.values())
