"""The rules that a record gives for small craft and for settlements, which play unlike ships."""

from ftsheet.construction.ship import Ship

Rule = tuple[str, str]
"""A subject, and what a player needs to know of it."""

_SMALL_CRAFT_RULES = (
    ("Attacking", "The group fires through its fore arc, at one target ship. Each attack costs it 1 endurance."),
    ("Evading", "Each point of endurance spent on evading takes 1 off the dice of ships' guns for that turn."),
    ("Ships' guns", "Each hit destroys one craft, so no damage is rolled. A beam's 6 is two hits and a re-roll."),
    ("Point defence and fighters", "They ignore evasion. Mark each of their hits on a craft that is picked at random."),
    ("Missiles", "They cannot be aimed at craft. Each point of damage from a blast is one hit."),
    ("Firing at fighters", "Weapons other than point defence take 1 off their dice, and each hit kills one fighter."),
    ("Rearming", "A bay can rearm the craft that it holds, but a rack cannot."),
)
_SETTLEMENT_RULES = (
    (
        "Damage",
        "Take each point of damage from its strength, and write down what is left. It makes no threshold checks.",
    ),
    ("Ortillery", "Each system does 2d6 within 9 mu, with no roll to hit. Each target takes one fire control."),
)


def list_rules_of_kind(ship: Ship) -> tuple[str, list[Rule]]:
    """Return a title and the rules under it. A ship or a base has none."""
    if ship.boats:
        return "Small craft in battle", list(_SMALL_CRAFT_RULES)
    if ship.design.kind != "settlement":
        return "", []
    rules = list(_SETTLEMENT_RULES)
    if ship.design.ground and (air := ship.design.ground.air):
        rules += [
            ("Scatterguns", f"The air takes {2 * air} off each die."),
            ("Other weapons", f"They treat the air as an advanced screen of level {air}. Ortillery ignores it."),
        ]
    return "Bombardment", rules
