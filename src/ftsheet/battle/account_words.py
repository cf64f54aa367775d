"""A battle's account in sentences, which the terminal and the printed page share."""

from collections.abc import Iterator

from ftsheet.battle.account import Account, ShipAccount, SideAccount
from ftsheet.messages.english import capitalised, counted, listing

_MOST_SYSTEMS_NAMED = 3


def name_battle(account: Account) -> str:
    """Return the scenario's name, or else those of the sides."""
    return account.scenario or listing((side.name for side in account.sides), "against")


def describe_result(account: Account) -> str:
    """Return who is ahead on points."""
    when = f"After {counted(account.turns, 'turn')}" if account.turns else "Before the first turn"
    scores = sorted((side.score for side in account.sides), reverse=True)
    if account.leader:
        return f"{when}, the score is {' to '.join(map(str, scores))} in favour of {account.leader.name}."
    return f"{when}, the score is level at {scores[0]}." if len(scores) > 1 else f"{when}, there is only one side."


def describe_losses(side: SideAccount) -> str:
    """Return how many of a side's ships are in each condition, as `1 destroyed, 3 intact`."""
    phrases = [f"{count} {condition}" for condition, count in side.count_conditions().items()]
    craft = sum(ship.craft_lost for ship in side.ships)
    return ", ".join(phrases) + (f"; {craft} craft lost" if craft else "")


def describe_ship(ship: ShipAccount, account: Account) -> str:
    """Return what a ship did and what became of it, beyond its figures. It is empty if there is nothing to add."""
    clauses = []
    if ship.kills:
        clauses.append(f"destroyed {listing(_name_ship(account, key) for key in ship.kills)}")
    if ship.lost_in_turn:
        clauses.append(f"{_describe_loss(ship, account)} in turn {ship.lost_in_turn}")
    elif lost := ship.systems_lost:
        if len(lost) > _MOST_SYSTEMS_NAMED:
            lost = [*lost[: _MOST_SYSTEMS_NAMED - 1], f"{len(lost) - _MOST_SYSTEMS_NAMED + 1} more"]
        clauses.append(f"lost {listing(lost)}")
    if ship.craft_lost:
        clauses.append(f"lost {ship.craft_lost} craft")
    return capitalised("; ".join(clauses)) + "." if clauses else ""


def describe_turn(account: Account, turn: int) -> str:
    """Return a turn's heaviest blow, and the ships that were lost in it."""
    sentences = []
    attacks = [attack for when, attack in account.attacks if when == turn and attack.damage]
    if attacks:
        best = max(attacks, key=lambda attack: attack.damage)
        by, target = listing(_name_ship(account, key) for key in best.by), _name_ship(account, best.target)
        sentences.append(f"{by} struck the heaviest blow, {best.damage} damage to {target}.")
    for key, ship in account.ships.items():
        if ship.lost_in_turn == turn:
            sentences.append(f"{_name_ship(account, key)} {_describe_loss(ship, account)}.")
    if not sentences and any(side.hull_by_turn[turn] < side.hull_by_turn[turn - 1] for side in account.sides):
        return "Ships were damaged, and none was lost."
    return " ".join(sentences) or "No hull was damaged."


def list_honours(account: Account) -> Iterator[tuple[str, ShipAccount, str]]:
    """Yield each honour that a ship has earned: its title, the ship, and the reason."""
    ships = list(account.ships.values())
    gunner = max(ships, key=lambda ship: ship.damage_dealt)
    if gunner.damage_dealt:
        yield "Best gunnery", gunner, f"{gunner.damage_dealt} damage in {counted(gunner.attacks, 'attack')}"
    hunter = max(ships, key=lambda ship: len(ship.kills))
    if len(hunter.kills) > 1:
        yield "Most kills", hunter, f"{len(hunter.kills)} ships destroyed"
    elif hunter.kills:
        turn, first = next((turn, attack) for turn, attack in account.attacks if attack.kills)
        yield "First kill", account.ships[first.by[0]], f"{_name_ship(account, first.target)}, in turn {turn}"
    if survivors := [ship for ship in ships if ship.damage_taken and not ship.lost_in_turn]:
        toughest = max(survivors, key=lambda ship: ship.damage_taken)
        yield "Hardest to kill", toughest, f"{toughest.damage_taken} damage taken, and it survived"


def _describe_loss(ship: ShipAccount, account: Account) -> str:
    killers = listing(_name_ship(account, key) for key in ship.killed_by)
    return f"was {ship.condition} by {killers}" if ship.killed_by else f"was {ship.condition}"


def _name_ship(account: Account, key: str) -> str:
    entry = account.ships[key].entry
    return entry.name or entry.title
