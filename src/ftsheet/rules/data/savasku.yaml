# Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
kind: rules

construction:
  node_thrust_power: pct(2 * thrust)
  damaged_node_thrust_power: pct(4 * thrust)

systems:
  drive-node:
    name: Drive node
    summary: Thrust is bought with power each turn, and costs double once the node is damaged.
    tech: [Sa'Vasku]
    mass: pct(10)
    points: 2 * mass
    panel: drives
    icon: drive-node
    tags: [drive, by-key, living]
  power:
    name: Power generators, {rating} points
    summary: Supplies the ship's power. Each row of biomass ends in a generator, which is lost when damage completes
      that row.
    aliases: [power-generator, generator]
    tech: [Sa'Vasku]
    rating: {name: power}
    mass: rating
    points: 2 * mass
    panel: power
    icon: power-generator
    parts: 0
    tags: [living]
  stinger:
    name: Stinger node
    summary: Each beam die costs 1 power within 12 mu. The cost doubles with each further 12 mu.
    aliases: [stinger-node]
    tech: [Sa'Vasku]
    rating: {name: power, default: 0, min: 0, in_play: true}
    arcs: [3]
    mass: 2
    points: 6
    icon: stinger
    tags: [powered]
    weapon: {roll: score, range: 72, band: 12, dice: floor(rating / 2 ^ (band - 1)), screens: true, rerolls: true,
             armour: reroll}
  pod-launcher:
    name: Pod launcher
    summary: Fires a lance, leech or interceptor pod for 3 power and 1 biomass.
    aliases: [pod, pod-launcher-node]
    tech: [Sa'Vasku]
    arcs: [1]
    mass: 3
    points: 9
    icon: pod-launcher
    tags: [consumes]
    weapon: {roll: hit, range: 24, band: 6, to_hit: band + 2, damage: d6, armour: pierce, power: 3,
             advanced_screens: less, traits: [projectile]}
    point_defence:
      salvo: {scores: [1, 2, 3, 4, 5, 6]}
      heavy: {scores: [1, 1, 2, 2, 3, 3]}
      bolt: {scores: [0, 0, 0, 1, 1, 2]}
      missile: {scores: [0, 0, 0, 1, 1, 1]}
    variants:
      lance: {group: pod, name: Lance pod, tags: [in-play], point_defence: false}
      leech:
        group: pod
        name: Leech pod
        tags: [in-play, leech]
        point_defence: false
        weapon:
          damage: 2
          armour: plain
          traits: [matter]
          after_hit: A leech does 2 more damage at the end of each later turn, until a repair roll kills it.
      interceptor: {group: pod, name: Interceptor pod, tags: [in-play], weapon: false}
  spicule:
    name: Spicule
    summary: Fires as point defence, for 1 power a shot.
    tech: [Sa'Vasku]
    mass: 1
    points: 3
    icon: spicule
    tags: [point-defence]
    point_defence:
      salvo: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
      bolt: {scores: [0, 0, 0, 0, 0, 1]}
      missile: {scores: [0, 0, 0, 0, 0, 1]}
  cortex:
    name: Cortex node
    summary: Each lets the ship fire at one target in a turn.
    aliases: [cortex-node]
    tech: [Sa'Vasku]
    mass: 1
    points: 4
    icon: cortex
    tags: [firecon]
  screen-node:
    name: Screen node
    summary: Gives one level of screen in any turn in which the ship gives it the power shown.
    tech: [Sa'Vasku]
    mass: max(3, pct(5))
    points: 3 * mass
    icon: screen-node
    badge: "{mass}"
    shield: screen
  womb:
    name: Drone womb
    summary: Grows six standard fighters for 6 power and 6 biomass.
    aliases: [drone-womb]
    tech: [Sa'Vasku]
    mass: 3
    points: 9
    panel: bays
    icon: womb
    tracks:
      - {mark: craft, count: 6, icon: fighter}
      - {mark: endurance, count: 6}
