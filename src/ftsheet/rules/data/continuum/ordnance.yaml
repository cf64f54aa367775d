# Full Thrust: Project Continuum, by Emerald Coast Skunkworks. Only what differs from the Fleet Books is given.
kind: rules
systems:
  mt-missile: {replaces: true, withdrawn: true}
  heavy-missile:
    name: Heavy missile
    summary: Holds one missile, which does three dice of damage. It reaches 24 mu.
    aliases: [missile]
    arcs: [3]
    mass: 2
    points: 3 * mass
    icon: heavy-missile
    tags: [ordnance, one-shot, no-repair]
    weapon: {roll: sum, range: 24, intercepted: missile, strength: 1, dice: 3, armour: split, advanced_screens: less,
             firecon: launch, traits: [missile, nuclear]}
    variants:
      er:
        group: motor
        name: "{name}, ER"
        summary: Holds one missile, which does three dice of damage. It reaches 36 mu.
        aliases: [extended-range]
        mass: 3
        icon: heavy-missile-er
        weapon: {range: 36}
      two-stage:
        group: motor
        name: "{name}, two-stage"
        summary: Holds one missile, which does three dice of damage. It flies 16 to 24 mu on each of two turns.
        mass: 4
        icon: heavy-missile-two-stage
        weapon: &two {range: 48}
  smr:
    replaces: true
    tags: [ordnance, one-shot, no-repair]
    weapon: &salvo {armour: split, each_hit: true}
    variants:
      er: {group: motor, name: "{name}, ER", aliases: [extended-range], mass: 5, icon: smr-er, weapon: {range: 36}}
      two-stage: {group: motor, name: "{name}, two-stage", mass: 6, points: 24, icon: smr-two-stage, weapon: *two}
  sml:
    replaces: true
    weapon: *salvo
    variants:
      er: {group: motor, name: "{name}, ER salvo", aliases: [extended-range], tags: [in-play], weapon: {range: 36}}
      two-stage: {group: motor, name: "{name}, two-stage salvo", tags: [in-play], weapon: *two}
  magazine:
    replaces: true
    summary: Holds salvos, at 2 mass each, 3 for extended range or 4 for two stages. If it is knocked out, they are
      lost.
    tags: [no-repair]
    variants:
      two-stage:
        name: "{name}, two-stage"
        excludes: [er]
        tags: [two-stage-magazine]
        capacity: er_salvos
        tracks: [{mark: ammo, count: floor(rating / 4), icon: salvo-two-stage, mass: 4}]
  antimatter-missile:
    name: Antimatter missile
    summary: Its blast does three dice of damage within 1 mu, two within 2 and one within 3. Each hit by point defence
      takes off a die.
    aliases: [amt, antimatter]
    rating: {name: dice, default: 3, max: 3, in_play: true}
    arcs: [3]
    mass: 2
    points: 10
    icon: antimatter-missile
    if_lost: It explodes, for a die on this hull and a die on everything within 1 mu.
    tags: [ordnance, one-shot, no-repair]
    weapon: {roll: sum, range: 18, intercepted: missile, strength: rating, armour: split, screens: less,
             firecon: launch, traits: [missile]}
  rocket-pod:
    name: Rocket pod
    summary: Fires two rockets, once. Each hits on 2+ to 6 mu, 3+ to 12 and 4+ to 18, and does d3 damage.
    aliases: [rocket]
    arcs: [3]
    mass: 1
    points: 3
    icon: rocket-pod
    tags: [ordnance, one-shot, no-repair]
    weapon: {roll: sum, range: 18, band: 6, intercepted: salvo, strength: d6, strength_dice: 2, to_hit: band + 1,
             damage_scores: [1, 1, 2, 2, 3, 3], each_hit: true, armour: split, advanced_screens: less,
             firecon: launch, traits: [missile, unguided]}
  plasma-bolt:
    replaces: true
    rating: {name: class, max: 6}
    arcs: [1, 2, 3]
    mass: rating * (arcs + 2)
    tags: [ordnance, every-other-turn]
    weapon: {screens: less, most_screen: 2, note: A plasma bolt launcher cannot fire in the next turn.}
    variants:
      shaped:
        name: "{name}, shaped charge"
        aliases: [shaped-charge]
        tags: [in-play]
        weapon: {roll: hit, intercepted: false, band: 6, to_hit: band + 1, damage: d6, damage_dice: rating,
                 damage_scores: [1, 1, 2, 2, 3, 3], armour: split, screens: false, advanced_screens: less,
                 most_screen: 3, firecon: shared, traits: [projectile]}
  minelayer:
    replaces: true
    rating: {name: mines, min: 2, max: 200}
    tags: [no-repair]
  mine:
    replaces: true
    summary: Fires four beam dice at an enemy that passes within 3 mu. It comes with a minelayer.
    weapon: {dice: 4}
