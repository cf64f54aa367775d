# Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
kind: rules

systems:
  pulser:
    name: Pulser
    summary: >-
      "Write its setting on its icon before the battle. L rolls one beam die out to 36 mu, M two out to 24, and C six
      out to 12. It can fire as point defence instead."
    aliases: [pulsar, pulser-battery]
    tech: [Phalon]
    arcs: [1, 3, 6]
    mass: 2 if arcs == 1 else 3 if arcs <= 3 else 4
    points: 5 * mass
    icon: pulser
    weapon: {roll: score, screens: true, rerolls: true, armour: reroll, choose: setting}
    point_defence:
      needs_adfc: true
      salvo: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
      bolt: {scores: [0, 0, 0, 0, 0, 1]}
      missile: {scores: [0, 0, 0, 0, 0, 1]}
    variants:
      long: {group: setting, aliases: [l], name: Pulser (L), badge: L, weapon: {range: 36, dice: 1}}
      medium: {group: setting, aliases: [m], name: Pulser (M), badge: M, weapon: {range: 24, dice: 2}}
      close: {group: setting, aliases: [c], name: Pulser (C), badge: C, weapon: {range: 12, dice: 6}}
  plasma-bolt:
    name: Class-{rating} plasma bolt launcher
    summary: Every ship within 6 mu of its marker takes a die of damage for each point of the bolt's strength. It fires
      every other turn.
    aliases: [pbl, plasma-bolt-launcher, bolt]
    tech: [Phalon]
    rating: {name: class, max: 20}
    arcs: [3]
    mass: 5 * rating
    points: 3 * mass
    icon: plasma-bolt
    badge: "{rating}"
    tags: [ordnance]
    weapon: {roll: sum, range: 30, intercepted: bolt, strength: rating, screens: true, armour: plain,
             firecon: launch, traits: [area]}
  vapour-shroud:
    name: Vapour shroud
    summary: Acts as a level-2 screen in a turn when it is up. Its ship cannot fire at all in that turn.
    aliases: [shroud, vapor-shroud, vapour-shroud-gland, vapor-shroud-gland]
    tech: [Phalon]
    mass: pct(5)
    points: 3 * mass
    icon: vapour-shroud
    shield: shroud
    tags: [ordered]
