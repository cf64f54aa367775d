"""The last step of firing: damage through screen and Armour, System Damage, tags and extra Successes."""

from collections import Counter

from ftsheet.hardpoint import harm
from ftsheet.hardpoint.armoury import ENERGY, PRECISION_PENALTY
from ftsheet.hardpoint.model import RANGES, HardpointShip, Screen, Weapon
from ftsheet.hardpoint.outcome import Account, Roll, dice_of
from ftsheet.hardpoint.readiness import screen_against
from ftsheet.hardpoint.shot import Choices, Shot, Side
from ftsheet.hardpoint.state import State
from ftsheet.messages.english import counted, listing
from ftsheet.messages.problems import refuse

_TO_DISABLE, _TO_OVERLOAD = 3, 4
_NAVIGATION = {"navigation-suite": "Navigation Suite", "slipstream-drive": "Slipstream Drive"}


def disables(weapon: Weapon, roll: Roll) -> int:
    """How many core systems this roll may disable."""
    if "disable" not in weapon.tags or roll.successes < _TO_DISABLE:
        return 0
    return 2 if "overload" in weapon.tags and roll.successes >= _TO_OVERLOAD else 1


def check_choices(target: HardpointShip, weapon: Weapon, roll: Roll, choices: Choices) -> None:
    spare = max(0, roll.successes - 1)
    if choices.cost > spare:
        have = counted(spare, "extra Success", "extra Successes")
        raise refuse("overspent", f"this roll has {have}, and you spend {choices.cost}; the first Success is the hit")
    if choices.burn and ("burn" not in weapon.tags or roll.boons):
        cause = "a Boon has already set off Burn" if "burn" in weapon.tags else f"{weapon.name} has no Burn tag"
        raise refuse("bad-choice", f"{cause}; spend the Success on something else")
    chosen = {target.part(typed) for typed in choices.disable}
    if len(chosen) > disables(weapon, roll):
        rule = "a disruption weapon disables one on 3 Successes, and with Overload two on 4"
        raise refuse("bad-choice", f"this hit cannot disable {counted(len(chosen), 'system')}; {rule}")
    if others := sorted(part.name for part in chosen if part not in target.core):
        fix = listing((f"`{part.id}`" for part in target.core), "or") or "a target that lists some"
        raise refuse("bad-choice", f"{others[0]} is not a core system; choose {fix}")


def land(
    target: Side, shot: Shot, roll: Roll, choices: Choices, account: Account, *, hits: int = 1, is_pursuit: bool = False
) -> State:
    """Each of a salvo's `hits` meets the Armour by itself."""
    ship, state, weapon = target.ship, target.state, shot.weapon
    screen = screen_against(ship, state, shot.facing)
    terms = _damage_terms(shot, is_pursuit, account)
    raw = max(0, sum(points for points, _ in terms))
    screened = min(raw, _reduction(screen, weapon))
    armour, ignored = _armour(ship, screen, weapon)
    stopped = min(raw - screened, armour)
    total = (raw - screened - stopped) * hits + choices.damage
    terms += [(-screened, "screen"), (-stopped, f"Armour{ignored}")]
    sum_text = f"{terms[0][0]} damage" + "".join(f" {'-+'[n > 0]} {abs(n)} {why}" for n, why in terms[1:] if n)
    sum_text = f"{hits} × ({sum_text})" if hits > 1 else sum_text
    bought = f" + {choices.damage} bought" if choices.damage else ""
    account.say(
        f"Hit: {sum_text}{bought} = {total} Hull Damage.{'' if stopped or not ignored else ' Armour stops nothing.'}"
    )
    account.facts |= {"hit": True, "screen": screened * hits, "armour": stopped * hits, "hull_damage": total}
    state = harm.lose_hull(ship, state, total, account)
    if screen and screened and weapon.family in ENERGY:
        state = harm.gain_heat(ship, state, screen.heat, "its screen", account)
    for part_id, points in _system_damage(ship, screen, shot, choices, hits, account).items():
        state = harm.damage_system(ship, state, part_id, points, account, on_target=True)
    state = _tag_effects(ship, state, screen, weapon, roll, choices, account)
    if choices.hinder:
        account.say(f"{ship.title}: {dice_of(choices.hinder, 'Bane')} on its defensive actions next round.")
        state = state._replace(hindered_next=state.hindered_next + choices.hinder)
    account.facts["unspent"] = unspent = roll.successes - 1 - choices.cost
    if unspent:
        uses = "+1 Hull Damage, 1 System Damage, a tag that needs a Boon, or a Bane die on the target's defence"
        account.say(f"{counted(unspent, 'extra Success', 'extra Successes')} unspent. Each buys {uses}.")
    return state


def _damage_terms(shot: Shot, is_pursuit: bool, account: Account) -> list[tuple[int, str]]:
    weapon = shot.weapon
    base = weapon.small_craft_damage if shot.small_craft and weapon.small_craft_damage is not None else weapon.damage
    terms = [(base, ""), (-PRECISION_PENALTY * bool(shot.aim), "Precision"), (-is_pursuit, "second attack")]
    if shot.range in (RANGES[0], weapon.range):
        tag, sign, why = (
            ("close-range", 1, "at Engaged range")
            if shot.range == RANGES[0]
            else ("falloff", -1, "at its furthest range")
        )
        terms.append((sign * weapon.tags.get(tag, 0), why))
        if weapon.family == "plasma" and tag not in weapon.tags:
            account.say(
                f"Plasma does {'more' if sign > 0 else 'less'} damage {why}; with no `{tag}` tag, the GM says how much."
            )
    return terms


def _reduction(screen: Screen | None, weapon: Weapon) -> int:
    if screen is None:
        return 0
    return screen.reduction if weapon.family in ENERGY else int(weapon.family == "phase" and screen.type == "military")


def _armour(ship: HardpointShip, screen: Screen | None, weapon: Weapon) -> tuple[int, str]:
    """The Armour that counts, and words for any that does not."""
    breaker = weapon.tags.get("armour-breaker", 0)
    if breaker and screen and screen.type == "thermal" and weapon.family == "plasma" and weapon.is_heavy:
        breaker -= 1
    ignored = min(
        ship.armour, ship.armour if "armour-bypass" in weapon.tags else breaker + weapon.tags.get("piercing", 0)
    )
    return ship.armour - ignored, f" ({ignored} of {ship.armour} ignored)" if ignored else ""


def _system_damage(
    ship: HardpointShip, screen: Screen | None, shot: Shot, choices: Choices, hits: int, account: Account
) -> dict[str, int]:
    weapon = shot.weapon
    dealt = Counter(ship.part(typed).id for typed in (*choices.systems, *([shot.aim] if shot.aim else [])))
    listed = weapon.system_damage * hits
    if listed and screen and "ion" in weapon.tags:
        account.say("The screen takes 1 off the ion System Damage.")
        listed -= 1
    unplaced = 0
    if struck := choices.struck or shot.aim:
        dealt[ship.part(struck).id] += listed
    elif listed:
        unplaced = listed
        account.say(f"{listed} System Damage, to a system of the GM's choice: enter it with `damage`.")
    for part_id, name in _NAVIGATION.items() if "navigation-damage" in weapon.tags else ():
        if ship.has(part_id):
            dealt[part_id] += weapon.tags["navigation-damage"]
        else:
            account.say(f"{ship.title} has no {name} to damage.")
    account.facts |= {"system_damage": dealt.total() + unplaced, "systems": dict(+dealt)}
    return +dealt


def _tag_effects(
    ship: HardpointShip,
    state: State,
    screen: Screen | None,
    weapon: Weapon,
    roll: Roll,
    choices: Choices,
    account: Account,
) -> State:
    if "burn" in weapon.tags and (roll.boons or choices.burn):
        if screen and screen.type == "thermal" and weapon.family == "plasma":
            account.say(f"The {screen.name} stops the Burn.")
        else:
            state = harm.gain_heat(ship, state, weapon.tags["burn"], "Burn", account)
    if "forced-drift" in weapon.tags:
        account.say(f"{ship.title} is forced into Uncontrolled Drift.")
        state = state._replace(drifting=True, evading=False)
    chosen = dict.fromkeys(ship.part(typed).id for typed in choices.disable)
    for part_id in chosen:
        state = harm.disable(ship, state, part_id, account)
    if chosen:
        account.say("Boarding Support: its Trials to resist boarders are weakened.")
    if (unused := disables(weapon, roll) - len(chosen)) > 0:
        account.say(f"This roll may {'also ' * bool(chosen)}disable {counted(unused, 'core system')}.")
    return state
