"""Fire at small craft, gunboats and fighters."""

from ftsheet.combat.craft.fire_at_craft import CraftVolley, Flight, Hits
from ftsheet.dice.rolling import DieRequest
from ftsheet.messages.english import counted
from ftsheet.messages.text import alarming, bold


def describe_flight(flight: Flight) -> str:
    """The craft that are fired at: `Wasp (6 left; evading 1)`."""
    about = [f"{craft_flying(flight.hits)} left"]
    if flight.boats and flight.kind == "heavy":
        about.append("heavy")
    if flight.evasion:
        about.append(f"evading {flight.evasion}")
    return f"{flight.name} ({'; '.join(about)})"


def craft_flying(hits: Hits) -> int:
    """How many craft are left, given the hits that each can still take."""
    return len(hits) - hits.count(0)


def dice_at_craft(volley: CraftVolley, flight: Flight) -> list[DieRequest]:
    """The volley's dice, each labelled with whether it scores hits or kills."""
    hands = (("hits" if flight.boats else "kills", volley.hitting), ("kills", volley.killing))
    return [die._replace(label=f"{die.label}: {scores}").request for scores, hand in hands for die in hand]


def loss_lines(flight: Flight, left: Hits) -> list[str]:
    """The kills; and for small craft, what to cross off on each."""
    killed = craft_flying(flight.hits) - craft_flying(left)
    lines: list[str] = [bold(counted(killed, "kill")) + f", leaving {craft_flying(left)}"]
    if not flight.boats:
        return lines
    for number, (was, now) in enumerate(zip(flight.hits, left, strict=True), 1):
        if was and not now:
            lines.append(alarming(f"Craft {number} is destroyed."))
        elif was > now:
            lines.append(f"Craft {number}: cross off {counted(was - now, 'hit')}, leaving {now}.")
    return lines
