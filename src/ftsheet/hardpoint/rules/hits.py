"""The last step of firing: damage through screen and Armour, System Damage, tags and extra Successes."""

from collections import Counter
from typing import NamedTuple

from ftsheet.hardpoint.design.model import HardpointShip, Screen, Weapon
from ftsheet.hardpoint.design.terms import Family, ScreenType, Tag
from ftsheet.hardpoint.design.weapon_tables import ENERGY_FAMILIES, PRECISION_PENALTY
from ftsheet.hardpoint.rules import damage
from ftsheet.hardpoint.rules.outcome import OutcomeBuilder, Roll, describe_dice
from ftsheet.hardpoint.rules.readiness import find_screen_against
from ftsheet.hardpoint.rules.shot import HitChoices, Shot
from ftsheet.hardpoint.rules.state import ShipInPlay, State
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import refuse

_SUCCESSES_TO_DISABLE, _SUCCESSES_TO_OVERLOAD = 3, 4
_NAVIGATION_SYSTEMS = {"navigation-suite": "Navigation Suite", "slipstream-drive": "Slipstream Drive"}


class Hit(NamedTuple):
    """An attack whose roll succeeded."""

    shot: Shot
    roll: Roll
    choices: HitChoices
    number: int = 1
    """How many missiles of a salvo strike. Each meets the Armour by itself."""
    is_pursuit: bool = False
    """It is the second attack of missiles that missed."""


class _Adjustment(NamedTuple):
    """Points that are added to a weapon's damage; or taken off, if negative."""

    points: int
    why: str


def check_choices(target: HardpointShip, weapon: Weapon, roll: Roll, choices: HitChoices) -> None:
    """Refuse choices that this roll cannot pay for, or that this weapon does not allow."""
    spare = max(0, roll.successes - 1)
    if choices.cost > spare:
        have = counted(spare, "extra Success", "extra Successes")
        raise refuse("overspent", f"this roll has {have}, and you spend {choices.cost}; the first Success is the hit")
    if choices.burn and (Tag.BURN not in weapon.tags or roll.boons):
        cause = "a Boon has already set off Burn" if Tag.BURN in weapon.tags else f"{weapon.name} has no Burn tag"
        raise refuse("bad-choice", f"{cause}; spend the Success on something else")
    chosen = {target.part(typed) for typed in choices.disable}
    if len(chosen) > _count_may_disable(weapon, roll):
        rule = "a disruption weapon disables one on 3 Successes, and with Overload two on 4"
        raise refuse("bad-choice", f"this hit cannot disable {counted(len(chosen), 'system')}; {rule}")
    if others := sorted(part.name for part in chosen if part not in target.core):
        fix = listing((f"`{part.id}`" for part in target.core), "or") or "a target that lists some"
        raise refuse("bad-choice", f"{others[0]} is not a core system; choose {fix}")


def apply_hit(target: ShipInPlay, hit: Hit, outcome: OutcomeBuilder) -> State:
    """Return the target's state after all that a hit does."""
    ship, choices = target.ship, hit.choices
    screen = find_screen_against(ship, target.state, hit.shot.facing)
    state = _damage_hull(ship, target.state, screen, hit, outcome)
    for part_id, points in _share_system_damage(ship, screen, hit, outcome).items():
        state = damage.damage_system(ship, state, part_id, points, outcome, on_target=True)
    state = _apply_tags(ship, state, screen, hit, outcome)
    if choices.hinder:
        outcome.say(f"{ship.title}: {describe_dice(choices.hinder, 'Bane')} on its defensive actions next round.")
        state = state._replace(hindered_next=state.hindered_next + choices.hinder)
    unspent = hit.roll.successes - 1 - choices.cost
    outcome.facts["unspent"] = unspent
    if unspent:
        uses = "+1 Hull Damage, 1 System Damage, a tag that needs a Boon, or a Bane die on the target's defence"
        outcome.say(f"{counted(unspent, 'extra Success', 'extra Successes')} unspent. Each buys {uses}.")
    return state


def _count_may_disable(weapon: Weapon, roll: Roll) -> int:
    """Return how many core systems this roll may disable."""
    if Tag.DISABLE not in weapon.tags or roll.successes < _SUCCESSES_TO_DISABLE:
        return 0
    return 2 if Tag.OVERLOAD in weapon.tags and roll.successes >= _SUCCESSES_TO_OVERLOAD else 1


def _damage_hull(ship: HardpointShip, state: State, screen: Screen | None, hit: Hit, outcome: OutcomeBuilder) -> State:
    """Take the weapon's damage through the screen and then the Armour, and off the hull."""
    weapon = hit.shot.weapon
    base = weapon.damage
    if hit.shot.small_craft and weapon.small_craft_damage is not None:
        base = weapon.small_craft_damage
    adjustments = _list_adjustments(hit, outcome)
    arriving = max(0, base + sum(each.points for each in adjustments))
    screened = min(arriving, _find_screen_reduction(screen, weapon))
    ignored = _count_armour_ignored(ship, screen, weapon)
    stopped = min(arriving - screened, ship.armour - ignored)
    total = (arriving - screened - stopped) * hit.number + hit.choices.damage

    armour = f"Armour ({ignored} of {ship.armour} ignored)" if ignored else "Armour"
    adjustments += [_Adjustment(-screened, "screen"), _Adjustment(-stopped, armour)]
    remark = " Armour stops nothing." if ignored and not stopped else ""
    outcome.say(f"Hit: {_describe_sum(base, adjustments, hit)} = {total} Hull Damage.{remark}")
    outcome.facts |= {"hit": True, "screen": screened * hit.number, "armour": stopped * hit.number}
    outcome.facts["hull_damage"] = total

    state = damage.lose_hull(ship, state, total, outcome)
    if screen and screened and weapon.family in ENERGY_FAMILIES:
        state = damage.gain_heat(ship, state, screen.heat, "its screen", outcome)
    return state


def _describe_sum(base: int, adjustments: list[_Adjustment], hit: Hit) -> str:
    """Return the working of a hit's damage, such as `2 × (8 damage - 3 Armour) + 1 bought`."""
    text = f"{base} damage"
    for points, why in adjustments:
        if points:
            text += f" {'+' if points > 0 else '-'} {abs(points)} {why}"
    if hit.number > 1:
        text = f"{hit.number} × ({text})"
    if hit.choices.damage:
        text += f" + {hit.choices.damage} bought"
    return text


def _list_adjustments(hit: Hit, outcome: OutcomeBuilder) -> list[_Adjustment]:
    """Return what aiming, a second attack and the range do to the damage."""
    shot, weapon = hit.shot, hit.shot.weapon
    adjustments = []
    if shot.aim:
        adjustments.append(_Adjustment(-PRECISION_PENALTY, "Precision"))
    if hit.is_pursuit:
        adjustments.append(_Adjustment(-1, "second attack"))
    if shot.range == "engaged":
        tag, sign, change, why = Tag.CLOSE_RANGE, 1, "more", "at Engaged range"
    elif shot.range == weapon.range:
        tag, sign, change, why = Tag.FALLOFF, -1, "less", "at its furthest range"
    else:
        return adjustments
    if tag in weapon.tags:
        adjustments.append(_Adjustment(sign * weapon.tags[tag], why))
    elif weapon.family == Family.PLASMA:
        outcome.say(f"Plasma does {change} damage {why}; with no `{tag}` tag, the GM says how much.")
    return adjustments


def _find_screen_reduction(screen: Screen | None, weapon: Weapon) -> int:
    if screen is None:
        return 0
    if weapon.family in ENERGY_FAMILIES:
        return screen.reduction
    return 1 if weapon.family == Family.PHASE and screen.type == ScreenType.MILITARY else 0


def _count_armour_ignored(ship: HardpointShip, screen: Screen | None, weapon: Weapon) -> int:
    if Tag.ARMOUR_BYPASS in weapon.tags:
        return ship.armour
    breaker = weapon.tags.get(Tag.ARMOUR_BREAKER, 0)
    if breaker and weapon.is_heavy and _disperses_plasma(screen, weapon):
        breaker -= 1
    return min(ship.armour, breaker + weapon.tags.get(Tag.PIERCING, 0))


def _disperses_plasma(screen: Screen | None, weapon: Weapon) -> bool:
    return screen is not None and screen.type == ScreenType.THERMAL and weapon.family == Family.PLASMA


def _share_system_damage(
    ship: HardpointShip, screen: Screen | None, hit: Hit, outcome: OutcomeBuilder
) -> dict[str, int]:
    """Return the System Damage to each part, by its id: what was bought, aimed, and dealt by the weapon itself."""
    shot, weapon = hit.shot, hit.shot.weapon
    dealt = Counter(ship.part(typed).id for typed in hit.choices.systems)
    if shot.aim:
        dealt[ship.part(shot.aim).id] += 1
    from_weapon = weapon.system_damage * hit.number
    if from_weapon and screen and Tag.ION in weapon.tags:
        outcome.say("The screen takes 1 off the ion System Damage.")
        from_weapon -= 1
    unplaced = 0
    if struck := hit.choices.struck or shot.aim:
        dealt[ship.part(struck).id] += from_weapon
    elif from_weapon:
        unplaced = from_weapon
        outcome.say(f"{from_weapon} System Damage, to a system of the GM's choice: enter it with `damage`.")
    if Tag.NAVIGATION_DAMAGE in weapon.tags:
        for part_id, name in _NAVIGATION_SYSTEMS.items():
            if ship.has(part_id):
                dealt[part_id] += weapon.tags[Tag.NAVIGATION_DAMAGE]
            else:
                outcome.say(f"{ship.title} has no {name} to damage.")
    shares = {part_id: points for part_id, points in dealt.items() if points}
    outcome.facts |= {"system_damage": dealt.total() + unplaced, "systems": shares}
    return shares


def _apply_tags(ship: HardpointShip, state: State, screen: Screen | None, hit: Hit, outcome: OutcomeBuilder) -> State:
    """Apply Burn, Forced Drift and Disable."""
    weapon = hit.shot.weapon
    if Tag.BURN in weapon.tags and (hit.roll.boons or hit.choices.burn):
        if screen and _disperses_plasma(screen, weapon):
            outcome.say(f"The {screen.name} stops the Burn.")
        else:
            state = damage.gain_heat(ship, state, weapon.tags[Tag.BURN], "Burn", outcome)
    if Tag.FORCED_DRIFT in weapon.tags:
        outcome.say(f"{ship.title} is forced into Uncontrolled Drift.")
        state = state._replace(drifting=True, evading=False)
    chosen = dict.fromkeys(ship.part(typed).id for typed in hit.choices.disable)
    for part_id in chosen:
        state = damage.disable_system(ship, state, part_id, outcome)
    if chosen:
        outcome.say("Boarding Support: its Trials to resist boarders are weakened.")
    unused = _count_may_disable(weapon, hit.roll) - len(chosen)
    if unused > 0:
        outcome.say(f"This roll may {'also disable' if chosen else 'disable'} {counted(unused, 'core system')}.")
    return state
