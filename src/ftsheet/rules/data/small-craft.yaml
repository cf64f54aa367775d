# Small craft, after Star Ranger's Full Thrust pages. A design names these without `craft-`.
# `mass` is slots, and `ship_mass` the slots of the frame.
kind: rules
construction:
  craft_frame: 3
  craft_frame_cpv: 12
options:
  small-craft-damage:
    name: Damage to small craft
    summary: "Roll a die for each hit that a small craft survives. On a 4 or 5 it loses a weapon, and on a 6 half its
      movement."
    house: true
systems:
  small-craft-rack:
    name: Small-craft rack
    summary: Carries three two-slot gunboats outside the hull. It cannot rearm them.
    aliases: [gunboat-rack]
    mass: 9
    points: 0
    panel: bays
    icon: gunboat-rack
    holds: small-craft
    capacity: 3
    if_lost: "A die gives the connectors lost, each with any gunboat on it: see `resolve roll rack`."
    tags: [non-combat, external, house]
  small-craft-bay:
    name: Small-craft bay
    summary: Carries and rearms three two-slot gunboats.
    aliases: [gunboat-bay]
    mass: 12
    points: 0
    cpv: mass
    panel: bays
    icon: small-craft-bay
    holds: small-craft
    capacity: 3
    if_lost: Craft in it cannot launch.
    tags: [non-combat, house]
  boat-bay:
    name: Boat bay for mass {rating}
    summary: Carries and rearms craft. Its number is the total mass that it holds.
    rating: {name: mass carried}
    mass: ceil(1.5 * rating)
    points: 0
    cpv: mass if armed_craft else 0
    panel: bays
    icon: boat-bay
    badge: "{rating}"
    holds: mass
    if_lost: Craft in it cannot launch.
    tags: [non-combat]

  craft-pds:
    name: Point defence
    summary: >-
      Fires one die at fighters, missiles or craft that attack it or a friend within 6 mu. Against a ship, take 2 off
      the die.
    aliases: [craft-point-defence-system, craft-point-defense, craft-point-defense-system]
    mass: 1
    points: 3
    icon: pds
    tags: [small-craft, point-defence]
    weapon: {range: 6, modifier: -2, reroll_scores: [0, 0, 0, 0, 0, 1], rerolls: true, screens: true,
             armour: reroll, firecon: none}
    point_defence:
      salvo: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
      bolt: {scores: [0, 0, 0, 0, 0, 1]}
      missile: {scores: [0, 0, 0, 0, 0, 1]}
  craft-area-defence-array:
    name: Area defence array
    summary: Fires two dice of point defence within 6 mu, or one within 12.
    aliases: [craft-ada, craft-ads, craft-area-defense-array]
    mass: 2
    points: 9
    icon: ads
    tags: [small-craft, point-defence]
    weapon: {range: 12, band: 6, dice: 3 - band, modifier: -2, reroll_scores: [0, 0, 0, 0, 0, 1], rerolls: true, screens: true,
             armour: reroll, firecon: none}
    point_defence:
      dice: 3 - band
      range: 12
      salvo: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
      bolt: {scores: [0, 0, 0, 0, 0, 1]}
      missile: {scores: [0, 0, 0, 0, 0, 1]}
  craft-scattergun:
    name: Scattergun
    summary: Fires once, with a beam die at fighters or missiles, or with d3 at heavy fighters.
    mass: 1
    points: 6
    icon: scattergun
    tags: [small-craft, point-defence, one-shot]
    weapon: {range: 6, modifier: -2, reroll_scores: [0, 0, 0, 0, 0, 1], rerolls: true, screens: true,
             armour: reroll, firecon: none, traits: [scatter]}
    point_defence:
      salvo: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
      heavy: {scores: [1, 1, 2, 2, 3, 3]}
      bolt: {scores: [0, 0, 0, 1, 1, 2]}
      missile: {scores: [0, 0, 0, 1, 1, 1]}
    variants:
      fleet-book:
        name: Fleet Book scattergun
        point_defence: {salvo: {scores: [1, 2, 3, 4, 5, 6]}}
  craft-beam:
    name: Beam
    summary: Fires one beam die within 12 mu.
    aliases: [craft-beam-battery, craft-b]
    rating: {name: class, default: 1, max: 1}
    mass: 1
    points: 3
    icon: beam
    badge: "1"
    tags: [small-craft]
    weapon: {range: 12, screens: true, rerolls: true, armour: reroll, firecon: none}
  craft-emp:
    name: EMP battery
    summary: Fires one beam die within 12 mu. A hit does no damage, but makes one system take a check.
    aliases: [craft-emp-battery]
    mass: 1
    points: 3
    icon: emp
    badge: "1"
    tags: [small-craft]
    weapon: {range: 12, advanced_screens: table, rerolls: true, tally: EMP hit, firecon: none}
  craft-graser:
    name: Graser
    summary: Fires one beam die within 12 mu. Each hit does a die of damage.
    mass: 2
    points: 6
    icon: graser
    badge: "1"
    tags: [small-craft]
    weapon: {range: 12, damage: d6, screens: true, rerolls: true, armour: split, firecon: none}
  craft-k-gun:
    name: Short K-gun
    summary: >-
      Hits on 2+ to 4 mu, 3+ to 8 and 4+ to 12. A hit does 2 damage that pierces armour, or 4 if a second die is a 1 or
      2.
    aliases: [craft-k]
    rating: {name: class, default: 2, min: 2, max: 2}
    mass: 2
    points: 9
    icon: k-gun
    badge: "2"
    tags: [small-craft]
    weapon: {roll: hit, range: 12, band: 4, to_hit: band + 1, damage: 2, doubles: 2, armour: pierce,
             advanced_screens: doubling, firecon: none, traits: [projectile]}
  craft-needle-beam:
    name: Needle beam
    summary: Fires one die within 12 mu. A 5 or 6 does 1 damage, and a 6 knocks out a chosen system.
    aliases: [craft-needle]
    mass: 2
    points: 6
    icon: needle-beam
    tags: [small-craft]
    weapon: {range: 12, scores: [0, 0, 0, 0, 1, 1], snipes: true, armour: bypass, firecon: none}
  craft-mkp:
    name: Light MKP pack
    summary: Fires once, within 12 mu. A 4 or 5 is one hit and a 6 is two, and each does 3 damage that pierces armour.
    aliases: [craft-mkp-pack]
    mass: 1
    points: 5
    icon: mkp
    tags: [small-craft, one-shot]
    weapon: {range: 12, damage: 3, armour: pierce, firecon: none, traits: [cluster]}
  craft-pulse-torpedo:
    name: Short pulse torpedo
    summary: Fires once, and hits on 2+ to 4 mu, 3+ to 8 and 4+ to 12. A hit does a die of damage.
    aliases: [craft-p-torp, craft-torpedo, craft-pt]
    mass: 2
    points: 8
    icon: pulse-torpedo
    tags: [small-craft, one-shot]
    weapon: {roll: hit, range: 12, band: 4, to_hit: band + 1, damage: d6, armour: half, advanced_screens: less,
             firecon: none, traits: [projectile]}
  craft-rocket-pod:
    name: Rocket pod
    summary: Holds three rockets, to fire together or apart. Each hits on 3+ to 6 mu and 4+ to 12, and does d3 damage.
    aliases: [craft-rocket]
    rating: {name: rockets fired, default: 3, max: 3, in_play: true}
    mass: 2
    points: 9
    icon: rocket-pod
    tags: [small-craft, launcher-round]
    tracks: [{mark: ammo, count: 3, icon: rocket}]
    weapon: {roll: hit, range: 12, band: 6, dice: rating, to_hit: band + 2, damage: d6,
             damage_scores: [1, 1, 2, 2, 3, 3], armour: half, advanced_screens: less, firecon: none, traits: [missile]}
  craft-salvo-missiles:
    name: Salvo of four
    summary: One salvo, placed within 12 mu. Roll a die and subtract 2 for how many missiles arrive, and a die of damage
      for each.
    aliases: [craft-salvo]
    mass: 2
    points: 9
    icon: smr
    tags: [small-craft, one-shot, ordnance]
    weapon: {roll: sum, range: 12, intercepted: salvo, strength: d6, strength_scores: [0, 0, 1, 2, 3, 4],
             armour: half, advanced_screens: less, firecon: none, traits: [missile]}
  craft-submunition:
    name: Short submunition pack
    summary: Fires once, with three beam dice to 4 mu, two to 8 or one to 12. It ignores screens.
    aliases: [craft-smp, craft-submunition-pack, craft-subpack]
    mass: 1
    points: 5
    icon: submunition
    tags: [small-craft, one-shot]
    weapon: {range: 12, band: 4, dice: 4 - band, rerolls: true, armour: reroll, advanced_screens: table,
             firecon: none, traits: [cluster]}
  craft-plasma-bomb:
    name: Plasma bomb
    summary: It is dropped once, where the craft is, and does a die of damage to everything within 6 mu.
    aliases: [craft-bomb]
    mass: 1
    points: 6
    icon: plasma-bomb
    tags: [small-craft, one-shot, ordnance]
    weapon: {roll: sum, range: 6, intercepted: bolt, strength: 1, screens: true, firecon: none, traits: [area]}

  craft-ftl:
    name: FTL drive
    summary: It needs no carrier, and is destroyed if it jumps within 6 mu of anything massive.
    mass: 1
    points: 2 * ship_mass
    icon: ftl
    parts: 0
    tags: [small-craft, modification]
  craft-heavy:
    name: Heavy
    summary: Point defence and fighters take 1 off their dice against it.
    aliases: [craft-screened]
    mass: 0
    points: 2 * ship_mass
    icon: screen
    parts: 0
    tags: [small-craft, modification, heavy]
  craft-fast:
    name: Fast
    summary: It moves 27 mu, and 9 in a second move.
    mass: 0
    points: ship_mass
    parts: 0
    tags: [small-craft, modification]
  craft-slow:
    name: Slow
    summary: It moves 15 mu, and 6 in a second move. Its price is taken off.
    mass: 0
    points: ship_mass
    parts: 0
    tags: [small-craft, modification, rebate]
  craft-cargo:
    name: Cargo slot
    summary: Room for stores.
    mass: 1
    points: 0
    icon: hold
    badge: H
    parts: 0
    tags: [small-craft, modification, non-combat]
  craft-passengers:
    name: Passenger slot
    summary: Room for passengers or troops.
    aliases: [craft-troops, craft-passenger]
    mass: 1
    points: 0
    icon: hold
    badge: P
    parts: 0
    tags: [small-craft, modification, non-combat]
  craft-long-range:
    name: Long range, {rating} more endurance
    summary: Adds its number to the craft's endurance. The price depends on the slots in use, apart from cargo and
      passengers.
    rating: {name: extra endurance, max: 6}
    mass: 0
    points: rating * combat_mass / 2
    cpv: 2 * rating * combat_mass
    parts: 0
    tags: [small-craft, modification]
