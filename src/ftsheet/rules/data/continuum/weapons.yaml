# Full Thrust: Project Continuum, by Emerald Coast Skunkworks. Only what differs from the Fleet Books is given.
kind: rules
systems:
  beam:
    replaces: true
    rating: {name: class, max: 5}
    cases:
      - when: rating == 1
        arcs: [6]
        mass: 1
        point_defence: &small-gun
          own_ship_only: true
          salvo: &small-die {scores: [0, 0, 0, 0, 1, 1], rerolls: true}
          # Only PDS dice and dogfight dice take -1 against heavy fighters.
          heavy: *small-die
          missile: {scores: [0, 0, 0, 0, 0, 1]}
      - when: rating == 2
        arcs: [2, 3, 6]
        mass: 1 if arcs <= 2 else 2 if arcs == 3 else 3
        tags: [broadside-pair]
  emp:
    name: Class-{rating} EMP projector
    summary: Rolls beam dice. A hit does no damage, but makes one system take a check. Only advanced screens hinder it.
    aliases: [emp-projector, emp-battery]
    rating: {name: class, max: 4}
    arcs: [1, 2, 3, 4, 5, 6]
    mass: 2 ^ (rating - 1) + (arcs - 1) * 2 ^ (rating - 3)
    points: 3 * mass
    icon: emp
    badge: "{rating}"
    weapon: {range: 12 * rating, band: 12, dice: rating + 1 - band, rerolls: true, advanced_screens: table,
             tally: EMP hit, traits: [kills-craft]}
    cases:
      - when: rating == 1
        arcs: [6]
        mass: 1
        point_defence:
          own_ship_only: true
          salvo: &emp-die {scores: [0, 0, 0, 0, 1, 1]}
          heavy: *emp-die
          missile: {scores: [0, 0, 0, 0, 0, 1]}
      - &medium {when: rating == 2, arcs: [3, 6], mass: 2 if arcs <= 3 else 3}
  transporter:
    name: Class-{rating} transporter
    summary: Rolls beam dice, with no re-roll. Each hit sends one party aboard the target, or makes one raid on it.
    aliases: [transporter-beam]
    rating: {name: class, max: 4}
    arcs: [1, 2, 3, 4, 5, 6]
    mass: 2 ^ (rating - 1) + (arcs - 1) * 2 ^ (rating - 3)
    points: 3 * mass
    icon: transporter
    badge: "{rating}"
    weapon: {range: 12 * rating, band: 12, dice: rating + 1 - band, screens: true, tally: Transporter hit}
    cases: &plain-classes
      - {when: rating == 1, arcs: [6], mass: 1}
      - *medium
  gravitic-gun:
    name: Class-{rating} gravitic gun
    summary: Rolls beam dice. Each hit does 1 damage for each full 6 mu of the target's speed, up to 4. Printed tables
      assume a speed of 12.
    aliases: [gravitic, grav-gun]
    rating: {name: class, max: 4}
    arcs: [1, 2, 3, 4, 5, 6]
    mass: 2 ^ (rating - 1) + (arcs - 1) * 2 ^ (rating - 3)
    points: 3 * mass
    icon: gravitic-gun
    badge: "{rating}"
    weapon: {range: 12 * rating, band: 12, dice: rating + 1 - band, damage: "min(4, floor(target_speed / 6))",
             screens: true, rerolls: true, armour: reroll, traits: [ignores-holofield]}
    cases: *plain-classes
  gravitic-shield: {replaces: true, aliases: [grav-shield]}
  plasma-cannon:
    name: Class-{rating} plasma cannon
    summary: Subtract 2 from each die for its damage, and 1 more for each level of screen. A 6 earns another die.
    aliases: [plasma]
    rating: {name: class, max: 4}
    arcs: [1, 2, 3, 4, 5, 6]
    mass: 2 ^ rating + (arcs - 1) * 2 ^ (rating - 2)
    points: 3 * mass
    icon: plasma-cannon
    badge: "{rating}"
    weapon: {range: 12 * rating, band: 12, dice: rating + 1 - band, scores: [0, 0, 1, 2, 3, 4], screens: modifier,
             rerolls: true, armour: reroll, traits: [each-point-hits]}
    cases: &heavy-classes
      - {when: rating == 1, arcs: [3, 6], mass: 1 if arcs <= 3 else 2}
      - {when: rating == 2, arcs: [3, 6], mass: 4 if arcs <= 3 else 6}
  graser:
    name: Class-{rating} graser
    summary: Rolls beam dice. Each hit does d3 damage, and half of that passes the first layer of armour.
    rating: {name: class, max: 4}
    arcs: [1, 2, 3, 4, 5, 6]
    mass: 2 ^ rating + (arcs - 1) * 2 ^ (rating - 2)
    points: 3 * mass
    icon: graser
    badge: "{rating}"
    weapon: &graser {range: 12 * rating, band: 12, dice: rating + 1 - band, damage: d6,
                     damage_scores: [1, 1, 2, 2, 3, 3], screens: true, rerolls: true, armour: split}
    cases: *heavy-classes
  phaser:
    name: Class-{rating} phaser
    summary: A graser that can also fire as point defence; with an advanced fire control, as an ADS or a needle beam.
    rating: {name: class, max: 4}
    arcs: [1, 2, 3, 4, 5, 6]
    mass: 2 ^ rating + (arcs - 1) * 2 ^ (rating - 2)
    points: 6 * mass if count_advanced_firecon else 3 * mass + 2
    icon: phaser
    badge: "{rating}"
    weapon: *graser
    point_defence: &pds
      needs_adfc: true
      salvo: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
      missile: {scores: [0, 0, 0, 0, 1, 1]}
      bolt: {scores: [0, 0, 0, 0, 0, 1]}
    cases: *heavy-classes
    variants:
      as-needle:
        name: "{name} as a needle"
        tags: [in-play, needs-advanced-firecon]
        weapon: {scores: [0, 0, 0, 1, 1, 1], damage: 1, screens: false, rerolls: false, armour: plain, snipes: true}
      as-ads:
        name: "{name} as an ADS"
        tags: [in-play, needs-advanced-firecon]
        weapon: false
        point_defence: {dice: 3 - band, range: 12}
  heavy-graser:
    name: Class-{rating} heavy graser
    summary: Rolls beam dice in bands of 18 mu, with no re-roll. Each hit does a die of damage, and half of that passes
      the first layer of armour.
    rating: {name: class, max: 3}
    arcs: [1, 2, 3, 4, 5, 6]
    mass: 6 + 3 * arcs if rating == 2 else 18 + 6 * arcs
    points: 3 * mass
    icon: heavy-graser
    badge: "{rating}"
    weapon: {range: 18 * rating, band: 18, dice: rating + 1 - band, damage: d6, screens: true, armour: split}
    cases:
      - {when: rating == 1, arcs: [1, 3, 6], mass: 2 if arcs == 1 else 3 if arcs <= 3 else 4}
    variants:
      high-intensity:
        name: Class-{rating} high-intensity graser
        summary: Rolls beam dice in bands of 18 mu. Each hit does a die of damage, and half of that passes the first
          layer of armour.
        aliases: [hi]
        points: 4 * mass
        icon: heavy-graser-high
        weapon: {rerolls: true}
  needle-beam:
    replaces: true
    name: Class-{rating} needle beam
    summary: Each die does 1 damage on 4+, and a 6 also knocks out a chosen system for good. Each system aimed at takes
      a fire control.
    rating: {name: class, default: 1, max: 4}
    arcs: [1, 2, 3]
    mass: 2 ^ (rating - 1) * (arcs + 1)
    points: 3 * mass
    icon: needle-class
    badge: "{rating}"
    weapon: {range: 12 * rating, band: 12, dice: rating + 1 - band, scores: [0, 0, 0, 1, 1, 1], armour: plain,
             firecon: shared}
    cases:
      - {when: rating == 1, arcs: [2, 3], mass: arcs}
  gatling:
    name: Gatling battery
    summary: Fires six beam dice within 12 mu, or one die of point defence.
    aliases: [gatling-battery]
    arcs: [1, 2, 3, 6]
    mass: 1.5 + arcs / 2 if arcs <= 3 else 4
    points: 4 * mass
    icon: gatling
    tags: [half-mass, broadside-pair]
    weapon: {range: 12, dice: 6, screens: true, rerolls: true, armour: reroll}
    point_defence: *pds
  particle-array:
    name: Twin particle array
    summary: Fires two beam dice within 24 mu, or one die of point defence.
    aliases: [particle, twin-particle-array, tpa]
    arcs: [1, 2, 3, 6]
    mass: 1.5 + arcs / 2 if arcs <= 3 else 4
    points: 4 * mass
    icon: particle-array
    tags: [half-mass, broadside-pair]
    weapon: {range: 24, dice: 2, screens: true, rerolls: true, armour: reroll}
    point_defence: *pds
  meson:
    name: Meson projector
    summary: Fires one beam die within 48 mu, or one die of point defence.
    aliases: [meson-projector]
    arcs: [1, 3, 6]
    mass: 2 if arcs == 1 else 3 if arcs <= 3 else 4
    points: 4 * mass
    icon: meson
    weapon: {range: 48, screens: true, rerolls: true, armour: reroll}
    point_defence: *pds
  pulser:
    replaces: true
    summary: "Choose its setting before battle. L rolls one beam die out to 48 mu, M two out to 24, and C six out to 12.
      It can fire as point defence instead."
    point_defence: *pds
    variants:
      long: {group: setting, aliases: [l], name: Pulser (L), badge: L, weapon: {range: 48, dice: 1}}
      medium: {group: setting, aliases: [m], name: Pulser (M), badge: M, weapon: {range: 24, dice: 2}}
      close: {group: setting, aliases: [c, short], name: Pulser (C), badge: C, weapon: {range: 12, dice: 6}}
  pulse-torpedo:
    replaces: true
    summary: Roll one die to hit, and another for the damage. Half of that passes the first layer of armour.
    settings: &line
      line: {choices: [standard, short, long], default: standard, summary: "Its range bands: 6, 4 or 9 mu"}
    weapon: {armour: split, firecon: shared}
    cases:
      - when: line == 1
        name: Short {name}
        summary: Roll one die to hit, in bands of 4 mu, and another for the damage. Half of that passes the first layer
          of armour.
        mass: 2 if arcs == 1 else 3
        icon: pulse-torpedo-short
        tags: [short-torpedo]
        weapon: &short {range: 20, band: 4}
      - when: line == 2
        name: Long {name}
        summary: Roll one die to hit, in bands of 9 mu, and another for the damage. Half of that passes the first layer
          of armour.
        mass: 2 * mass
        icon: pulse-torpedo-long
        weapon: &long {range: 45, band: 9}
    variants:
      # The capacity is 1 where it is allowed, so that a limit can count those.
      overload: {name: "{name} with overload", points: points + mass, tags: [overload], reminder: Overload,
                 capacity: line != 1}
      overloaded:
        name: Overloaded {name}
        summary: It must not have fired last turn. A 1 to hit, and then another 1, destroys the tube.
        tags: [in-play, overloaded]
        weapon: {range: 30 if line == 2 else 20, band: 6 if line == 2 else 4, damage_scores: [3, 4, 5, 6, 7, 8],
                 armour: pierce, note: "An overloaded torpedo must not have fired last turn. After a 1 to hit, another 1 destroys the tube."}
  variable-torpedo:
    name: Variable pulse torpedo
    summary: "Choose its setting for each shot. Long does d3 damage, standard does d6, and short does d6+2 and pierces
      armour."
    aliases: [variable-pulse-torpedo, vpt]
    arcs: [1, 2, 3]
    mass: 6 + 2 * arcs
    points: 5 * mass
    icon: pulse-torpedo-variable
    tags: [kinetic]
    weapon: {roll: hit, range: 30, band: 6, to_hit: band + 1, damage: d6, armour: split, advanced_screens: less,
             choose: setting, traits: [projectile]}
    variants:
      long: {group: setting, aliases: [l], weapon: {range: 45, band: 9, damage_scores: [1, 1, 2, 2, 3, 3]}}
      medium: {group: setting, aliases: [m, standard], name: "{name} (standard)"}
      short:
        group: setting
        aliases: [c]
        weapon: {range: 20, band: 4, damage_scores: [3, 4, 5, 6, 7, 8], armour: pierce, advanced_screens: false}
  k-gun:
    replaces: true
    settings: *line
    tags: [kinetic, half-mass]
    cases:
      - {when: rating == 1, arcs: [6], mass: 2, point_defence: *small-gun}
      - {when: rating == 2, arcs: [1, 2], mass: 2 + arcs}
      - {when: rating >= 2, tags: [heavy-k-gun]}
      - when: line == 1
        name: Class-{rating} short K-gun
        summary: Roll a die to hit, in bands of 4 mu. A hit does damage equal to its class, or double that if a second
          die is no more than the class and not a 6.
        mass: 1.5 if rating == 1 else ceil(mass / 2)
        icon: k-gun-short
        weapon: *short
      - when: line == 2
        name: Class-{rating} long K-gun
        summary: Roll a die to hit, in bands of 9 mu. A hit does damage equal to its class, or double that if a second
          die is no more than the class and not a 6.
        mass: 2 * mass
        icon: k-gun-long
        weapon: *long
    variants:
      flak:
        name: "{name} with flak"
        points: points + 2
        reminder: Flak
        tags: [flak]
        capacity: rating >= 2
        point_defence:
          dice: rating
          range: 12 if line == 1 else 24 if line == 2 else 18
          modifier: -1
          salvo: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
          missile: {scores: [0, 0, 0, 0, 1, 1]}
  mkp:
    replaces: true
    weapon: {traits: [cluster, no-beam-dice]}
  submunition:
    replaces: true
    arcs: [3]
  fusion-array:
    name: Fusion array
    summary: Roll a die to hit, and then beam dice for the damage. A flare rolls more of them at long range, and a
      torpedo at short range.
    aliases: [fusion]
    arcs: [1, 2, 3]
    mass: 2 + arcs
    points: 3 * mass
    icon: fusion-array
    tags: [slow-to-set]
    weapon: {roll: hit, range: 36, band: 6, to_hit: band, beam_dice: band, rerolls: true, armour: reroll,
             advanced_screens: table, choose: mode}
    variants:
      flare: {group: mode, badge: F}
      torpedo: {group: mode, badge: T, weapon: {to_hit: 7 - band, beam_dice: 7 - band}}
  boarding-torpedo:
    name: Boarding torpedo launcher
    summary: Roll a die to hit. A hit does 1 damage to the hull, and puts two marine parties aboard.
    aliases: [boarding-torpedo-launcher, btl]
    arcs: [3]
    mass: 2
    points: 6
    icon: boarding-torpedo
    needs: boarding-magazine
    settings:
      magazine: {default: 0, min: 1, summary: "Which magazine feeds it, counted from the top of the design"}
    tags: [launcher-round]
    weapon: {roll: hit, range: 30, band: 6, to_hit: band + 1, damage: 1, armour: bypass, traits: [matter],
             after_hit: Two marine parties board for each boarding torpedo that hit.}
  boarding-magazine:
    name: Boarding torpedo magazine, {rating} rounds
    summary: While it is knocked out, its launchers cannot fire.
    aliases: [boarding-torpedo-magazine]
    rating: {name: rounds, max: 200}
    mass: rating
    points: 3 * mass
    panel: magazines
    icon: boarding-magazine
    if_lost: Its launchers cannot fire.
    tracks: [{mark: ammo, count: rating, icon: boarding-round}]
  pds:
    replaces: true
    point_defence: *pds
  ads:
    name: Area defence system
    summary: Fires two dice of point defence within 6 mu, or one within 12.
    aliases: [area-defence-system, area-defense-system]
    arcs: [3, 6]
    mass: 2 if arcs <= 3 else 3
    points: 3 * mass
    icon: ads
    tags: [point-defence]
    weapon: {range: 6, scores: [0, 0, 0, 0, 0, 1], firecon: none, bare_hull: true}
    point_defence:
      dice: 3 - band
      range: 12
      salvo: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
      missile: {scores: [0, 0, 0, 0, 1, 1]}
      bolt: {scores: [0, 0, 0, 0, 0, 1]}
  grapeshot:
    name: Grapeshot
    summary: Fires once, with four dice of point defence.
    mass: 1
    points: 4
    icon: grapeshot
    tags: [one-shot]
    point_defence:
      dice: 4
      needs_adfc: true
      salvo: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
      missile: {scores: [0, 0, 0, 0, 1, 1]}
      bolt: {scores: [0, 0, 0, 0, 0, 1]}
  scattergun:
    replaces: true
    weapon: {rerolls: true, armour: reroll}
    point_defence:
      friendly_fire: true
      salvo: {scores: [1, 2, 3, 4, 5, 6]}
      heavy: {scores: [1, 1, 2, 2, 3, 3]}
      light: {scores: [2, 3, 4, 5, 6, 7]}
      missile: {scores: [1, 2, 3, 4, 5, 6]}
      bolt: {scores: [0, 0, 0, 1, 1, 2]}
      gunboats: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
  spinal-beam:
    name: Spinal beam
    summary: Fires twelve beam dice at everything on a line dead ahead, every second turn. Its ship cannot manoeuvre in
      the turn after.
    settings: &reach
      reach: {choices: [short, medium, long], default: short, summary: "24, 36 or 48 mu"}
    mass: 8 * 2 ^ reach
    points: 4 * mass
    panel: weapons
    icon: spinal-beam
    tags: [spinal, every-other-turn]
    weapon: {range: 24 + 12 * reach, dice: 12, screens: true, rerolls: true, armour: reroll,
             traits: [ignores-stealth, ignores-holofield],
             note: &rest "Roll again for each ship on the line. Next turn the mount cannot fire, nor the ship manoeuvre."}
    cases: &reaches
      - {when: reach == 0, name: "{name} (short)", badge: S}
      - {when: reach == 1, name: "{name} (medium)", badge: M}
      - {when: reach == 2, name: "{name} (long)", badge: L}
  spinal-plasma:
    name: Spinal plasma cannon
    summary: Fires six plasma dice at everything on a line dead ahead, every second turn. Its ship cannot manoeuvre in
      the turn after.
    aliases: [spinal-plasma-cannon]
    settings: *reach
    mass: 8 * 2 ^ reach
    points: 4 * mass
    panel: weapons
    icon: spinal-plasma
    tags: [spinal, every-other-turn]
    weapon: {range: 24 + 12 * reach, dice: 6, scores: [0, 0, 1, 2, 3, 4], screens: modifier, rerolls: true,
             armour: reroll, traits: [ignores-stealth, ignores-holofield, each-point-hits], note: *rest}
    cases: *reaches
  spinal-singularity:
    name: Point singularity projector
    summary: Fires two beam dice dead ahead. Each hit pierces armour, and does a die of damage for each 50 mass of the
      target. Printed tables assume mass 100.
    aliases: [singularity, point-singularity-projector, psp]
    settings: *reach
    mass: 8 * 2 ^ reach
    points: 5 * mass
    panel: weapons
    icon: spinal-singularity
    tags: [spinal, every-other-turn]
    weapon: {range: 24 + 12 * reach, dice: 2, damage: d6, damage_dice: ceil(target_mass / 50), armour: pierce,
             traits: [ignores-stealth, ignores-holofield], note: *rest}
    cases: *reaches
  ortillery:
    replaces: true
    summary: For bombarding the ground. Only by a house rule does it fire at ships.
