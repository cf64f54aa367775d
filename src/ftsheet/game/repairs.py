"""Damage control on the systems that a ship has really lost."""

from collections.abc import Sequence

from ftsheet.combat.checks import damage_control
from ftsheet.combat.checks.damage_control import RepairJob
from ftsheet.combat.shields.base import ShieldContext, make_shield
from ftsheet.dice.rolling import Dice
from ftsheet.game.combatant import Combatant
from ftsheet.game.lines import Line
from ftsheet.game.naming import boxes_named
from ftsheet.game.standing import as_it_stands
from ftsheet.messages.english import capitalised, counted, squash
from ftsheet.messages.problems import refuse
from ftsheet.rules.tags import Tag

LEECH = "leech"


def mendable(ship: Combatant) -> dict[str, str]:
    """The name of each thing that a party could work on, by its id."""
    burnt_out, for_good = ship.listed("burnt_out"), ship.listed("for_good")
    found = {
        mark: "Void box" if box.kind == "void" else capitalised(box.name)
        for mark, box in ship.boxes.items()
        if mark in ship.marks
        and mark not in for_good
        and (box.kind in ("system", "void", "power") or mark in burnt_out)
        and not (box.fitting and box.fitting.tagged(Tag.NO_REPAIR))
    }
    leeches = {f"{LEECH}.{number}": "Leech" for number in range(1, len(ship.listed("leeches")) + 1)}
    return found | leeches if ship.ship.design.kind in ("ship", "base") else {}


def parties_free(ship: Combatant) -> int:
    """A star is lost with its box, wherever that is."""
    standing = as_it_stands(ship)
    stars = tuple(star for star in standing.stars if f"hull.{star}" not in ship.marks)
    return max(
        0, damage_control.parties_left(standing._replace(stars=stars), 0) - int(ship.notes.get("parties_used", 0))
    )


def orders_from(ship: Combatant, texts: Sequence[str], parties: int = 1) -> list[Line]:
    """Each text is `SYSTEM=PARTIES`, or a system alone, which gets `parties`."""
    orders: list[Line] = []
    left = mendable(ship)
    for text in texts:
        system, number = damage_control.split_order(text, parties)
        leeches = [mark for mark in left if mark.startswith(LEECH) and squash(system) in (LEECH, squash(mark))]
        if squash(system).startswith(LEECH) and not leeches:
            raise refuse("not-fitted", f"{ship.title} has no leech to kill; leave it out")
        for mark in leeches[:1] or boxes_named(system, ship, left, "that can be repaired", last=True):
            del left[mark]
            orders.append({"id": mark, "parties": number * (bool(leeches) or not ship.ship.living)})
    wanted = sum(order["parties"] for order in orders)
    if not ship.ship.living and wanted > parties_free(ship):
        message = f"that takes {counted(wanted, 'party', 'parties')}, and {ship.title} has {parties_free(ship)} free"
        raise refuse("bad-parties", f"{message}; assign fewer")
    return orders


def as_assigned(ship: Combatant) -> list[Line]:
    """If crew has been lost since, the last orders go short."""
    orders, free, possible = [], parties_free(ship), mendable(ship)
    for order in ship.listed("repairs"):
        parties = order["parties"] if ship.ship.living else min(order["parties"], free)
        if order["id"] in possible and (parties or ship.ship.living):
            orders.append(order | {"parties": parties})
            free -= parties
    return orders


def jobs_for(ship: Combatant, orders: Sequence[Line], prefix: str = "") -> list[RepairJob]:
    names, jobs = mendable(ship), []
    for order in orders:
        name, parties = prefix + names[order["id"]], order["parties"]
        jobs.append(
            RepairJob(name, parties, damage_control.repair_roll(parties), is_leech=order["id"].startswith(LEECH))
            if parties
            else damage_control.regrowth(name, _mass(ship, order["id"]))
        )
    return [damage_control.as_rolled(job, ship.ship.design.catalogue.in_force) for job in jobs]


def roll(ship: Combatant, orders: Sequence[Line], dice: Dice, prefix: str = "") -> list[bool]:
    results = damage_control.roll_repairs(jobs_for(ship, orders, prefix), dice)
    ship.note("repairs", [])
    ship.note("parties_used", ship.notes.get("parties_used", 0) + sum(order["parties"] for order in orders))
    for order in (order for order, is_done in zip(orders, results, strict=True) if is_done):
        if order["id"].startswith(LEECH):
            ship.note("leeches", ship.listed("leeches")[1:])
        else:
            _mend(ship, order["id"])
            ship.spend("hull", int(not order["parties"]), from_end=True)
    return results


def _mass(ship: Combatant, mark: str) -> float:
    """What a living ship pays in power to regrow it."""
    if ship.boxes[mark].kind == "power":
        return ship.ship.generators[int(mark.partition(".")[2]) - 1]
    return next((unit.mass for unit in ship.ship.units if mark.removesuffix(".hit") in unit.parts), 1)


def _mend(ship: Combatant, mark: str) -> None:
    fitting = ship.boxes[mark].fitting
    # A drive gets back one step, so its first hit is the last to go.
    stopped = mark.removesuffix(".hit")
    ship.clear([stopped if stopped in ship.marks and stopped not in ship.listed("for_good") else mark])
    points = f"{mark}.shield-point"
    if fitting and fitting.spec.shield and ship.track(points):
        ship.clear(point for point in ship.track(points) if point not in ship.listed("burnt_out"))
        ship.spend(points, make_shield([fitting._replace(number=1)], ShieldContext()).marks_when_repaired())
        ship.add_to("repaired", [mark])
