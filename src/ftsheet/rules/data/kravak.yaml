# Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
kind: rules

systems:
  k-gun:
    name: Class-{rating} K-gun
    summary: Roll a die to hit. A hit does damage equal to its class, or double that if a second die is no more than the
      class and not a 6.
    aliases: [k, kinetic-gun, railgun]
    tech: [Kra'Vak]
    rating: {name: class, max: 20}
    arcs: [1]
    mass: 3 * rating - 4
    points: 4 * mass
    icon: k-gun
    badge: "{rating}"
    tags: [kinetic]
    weapon: {roll: hit, range: 30, band: 6, to_hit: band + 1, damage: rating, doubles: rating, armour: pierce,
             advanced_screens: doubling, traits: [projectile]}
    cases:
      - when: rating == 1
        arcs: [6]
        mass: 2
        point_defence:
          needs_adfc: true
          salvo: {scores: [0, 0, 0, 0, 1, 1]}
          missile: {scores: [0, 0, 0, 0, 0, 1]}
      - when: rating == 2
        arcs: [1, 2]
        mass: 2 + arcs
  mkp:
    name: MKP pack
    summary: "Fires once. A 4 or 5 is one hit and a 6 is two, and each hit does 4 damage that pierces armour."
    aliases: [mkp-pack, multiple-kinetic-penetrator]
    tech: [Kra'Vak]
    arcs: [1]
    mass: 1
    points: 4
    icon: mkp
    tags: [kinetic, one-shot]
    weapon: {roll: score, range: 12, damage: 4, armour: pierce, traits: [cluster]}
  scattergun:
    name: Scattergun
    summary: Fires once. It kills as many fighters or missiles as a die shows, or fires one beam die at a ship.
    aliases: [scatterpack, sg]
    tech: [Kra'Vak]
    mass: 1
    points: 5
    icon: scattergun
    tags: [one-shot]
    weapon: {roll: score, range: 6, armour: plain, firecon: none, advanced_screens: table, traits: [scatter]}
    point_defence:
      friendly_fire: true
      salvo: {scores: [1, 2, 3, 4, 5, 6]}
      heavy: {scores: [1, 1, 2, 2, 3, 3]}
      bolt: {scores: [0, 0, 0, 1, 1, 2]}
      missile: {scores: [0, 0, 0, 1, 1, 1]}
