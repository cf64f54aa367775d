"""Fire at small craft, gunboats and fighters."""

from typing import TYPE_CHECKING

from ftsheet.dice.rolling import DieRequest
from ftsheet.messages.english import counted
from ftsheet.phrases.stress import alarming, bold

if TYPE_CHECKING:
    from ftsheet.combat.craft.fire_at_craft import CraftVolley, Flight


def flight_described(flight: "Flight") -> str:
    about = [f"{sum(map(bool, flight.hits))} left", *["heavy"] * bool(flight.boats and flight.kind == "heavy")]
    about += [f"evading {flight.evasion}"] * bool(flight.evasion)
    return f"{flight.name} ({'; '.join(about)})"


def asks_at_craft(volley: "CraftVolley", flight: "Flight") -> list[DieRequest]:
    hands = (("hits" if flight.boats else "kills", volley.hitting), ("kills", volley.killing))
    return [die._replace(label=f"{die.label}: {what}").request for what, hand in hands for die in hand]


def loss_lines(flight: "Flight", left: tuple[int, ...]) -> list[str]:
    killed, flying = left.count(0) - flight.hits.count(0), sum(map(bool, left))
    lines = [bold(counted(killed, "kill")) + f", leaving {flying}"]
    for number, (was, now) in enumerate(zip(flight.hits, left, strict=True) if flight.boats else (), 1):
        marked = f"Craft {number}: cross off {counted(was - now, 'hit')}, leaving {now}."
        lines += [marked if now else alarming(f"Craft {number} is destroyed.")] * (was > now)
    return lines
