# yaml-language-server: $schema=../../schemas/rules.schema.json
kind: rules
name: Example club rules
systems:
  # A new weapon, with an icon of its own.
  ion-cannon:
    name: Class-{rating} ion cannon
    summary: Beam dice that ignore screens, at short range.
    aliases: [ion]
    rating: {name: class, max: 3}
    arcs: [1, 2, 3]
    mass: 2 * rating + arcs
    points: 4 * mass
    icon: ion-cannon.svg
    badge: "{rating}"
    weapon:
      range: 8 * rating
      band: 8
      dice: rating + 2 - band
      rerolls: true
      armour: reroll

  # A new system. With no icon, it gets a lettered stand-in.
  flag-bridge:
    name: Flag bridge
    summary: Adds 1 to its side's initiative roll.
    mass: max(2, pct(2))
    points: 10 * mass

  # A new price for an old system.
  needle-beam:
    replaces: true
    points: 10
