# Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
kind: rules

systems:
  pulser:
    name: Pulser
    summary: "Write its setting in it before battle: L is one beam die to 36 mu, M two to 24, C six to 12. Or it fires as point defence."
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
    summary: A die of damage a point of strength to every ship within 6 mu of the marker. Fires every other turn.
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
    summary: A level-2 screen for the turn, during which its ship cannot fire at all.
    aliases: [shroud, vapor-shroud, vapour-shroud-gland, vapor-shroud-gland]
    tech: [Phalon]
    mass: pct(5)
    points: 3 * mass
    icon: vapour-shroud
    shield: shroud
    tags: [ordered]
