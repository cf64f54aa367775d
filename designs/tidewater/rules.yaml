# yaml-language-server: $schema=../../schemas/rules.schema.json
kind: rules
name: Tidewater rules
systems:
  harpoon:
    name: Class-{rating} harpoon
    summary: A salvage line with a charge on its head. It rolls beam dice that ignore screens, at short range.
    rating: {name: class, max: 3}
    arcs: [1, 3]
    mass: 2 * rating + arcs - 1
    points: 4 * mass
    icon: harpoon.svg
    badge: "{rating}"
    weapon:
      range: 6 * rating
      band: 6
      dice: rating + 2 - band
      rerolls: true
      armour: reroll
