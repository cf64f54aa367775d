# Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
kind: rules

options:
  more-thrust-sensors:
    name: More Thrust sensors
    summary: Sensors cost 1 mass and 15 points, or 2 and 30 if superior; ECM costs 2 and 20, or 3 and 30 for an area.
    house: true
    reprice:
      - {system: sensors, mass: 1, points: 15}
      - {system: sensors, variant: superior, mass: 2, points: 30}
      - {system: ecm, mass: 2, points: 20}
      - {system: ecm, variant: area, mass: 3, points: 30}

systems:
  beam:
    name: Class-{rating} beam
    summary: Within 12 mu it rolls as many beam dice as its class, and one fewer for each further 12 mu.
    aliases: [b, class, cl, battery, bty, batt, beam-battery, beam-bty]
    tech: [human]
    rating: {name: class, max: 12}
    arcs: [1, 2, 3, 4, 5, 6]
    adjacent: advised
    mass: 2 ^ (rating - 1) + (arcs - 1) * 2 ^ (rating - 3)
    points: 3 * mass
    icon: beam
    badge: "{rating}"
    weapon: {roll: score, range: 12 * rating, band: 12, dice: rating + 1 - band, screens: true, rerolls: true,
             armour: reroll}
    cases:
      - when: rating == 1
        arcs: [6]
        mass: 1
        point_defence:
          own_ship_only: true
          salvo: {scores: [0, 0, 0, 0, 1, 1], rerolls: true}
          missile: {scores: [0, 0, 0, 0, 0, 1]}
      - when: rating == 2
        arcs: [3, 6]
        adjacent: required
        mass: 2 if arcs <= 3 else 3
  pulse-torpedo:
    name: Pulse torpedo
    summary: Roll one die to hit, and another for the damage. It cannot share a fire control with beams.
    aliases: [p-torp, pt, torpedo, torp, pulse-torp, p-torpedo, pulse-torpedo-launcher, ptl]
    tech: [human]
    arcs: [1, 2, 3]
    mass: 3 + arcs
    points: 3 * mass
    icon: pulse-torpedo
    tags: [kinetic, usually-fewest-arcs]
    weapon: {roll: hit, range: 30, band: 6, to_hit: band + 1, damage: d6, armour: half, firecon: own,
             advanced_screens: less, traits: [projectile]}
  needle-beam:
    name: Needle beam
    summary: Aimed at one system, which a 6 knocks out for good. Needs a fire control of its own.
    aliases: [needle, nb]
    tech: [human]
    arcs: [1]
    mass: 2
    points: 6
    icon: needle-beam
    weapon: {roll: score, range: 12, scores: [0, 0, 0, 0, 1, 1], snipes: true, armour: bypass, firecon: own}
  submunition:
    name: Submunition pack
    summary: Fires once, with three, two or one beam dice as the range grows. It ignores screens.
    aliases: [smp, sub, subpack, submunition-pack, submunitions-pack, sm]
    tech: [human]
    arcs: [1]
    mass: 1
    points: 3
    icon: submunition
    tags: [kinetic, one-shot]
    weapon: {roll: score, range: 18, band: 6, dice: 4 - band, rerolls: true, armour: reroll, traits: [cluster],
             advanced_screens: table}
  sml:
    name: Salvo missile launcher
    summary: Fires one salvo a turn from its magazine. Roll a die for how many missiles arrive, and a die of damage for
      each.
    aliases: [salvo, salvo-missile, salvo-launcher, salvo-missile-launcher, sm]
    tech: [human]
    arcs: [3]
    mass: 3
    points: 9
    icon: sml
    needs: magazine
    settings:
      magazine: {default: 0, min: 1, summary: "Which magazine feeds it, counted from the top of the design"}
    tags: [ordnance]
    weapon: &salvo {roll: sum, range: 24, intercepted: salvo, strength: d6, armour: half, firecon: launch,
                    advanced_screens: less, traits: [missile]}
    variants:
      er: {name: "{name}, ER salvo", aliases: [extended-range], tags: [in-play], weapon: {range: 36}}
  magazine:
    name: Salvo magazine, mass {rating}
    summary: Holds salvos, at 2 mass each or 3 for extended range. If it is knocked out, they are lost.
    aliases: [mag, salvo-magazine, sm-magazine, sml-magazine, missile-magazine, salvo-missile-magazine]
    tech: [human]
    rating: {name: mass, min: 2, max: 600}
    settings:
      er_salvos: {default: 0, max: 200, summary: How many of its salvos have extended range}
    mass: rating
    points: 3 * mass
    if_lost: Its salvos cannot be fired.
    panel: magazines
    icon: magazine
    tracks:
      - {mark: ammo, count: "floor(max(0, rating - 3 * er_salvos) / 2)", icon: salvo, mass: 2}
      - {mark: ammo, count: er_salvos, icon: salvo-er, mass: 3}
    variants:
      er:
        name: "{name}, all ER"
        aliases: [extended-range]
        tracks: [{mark: ammo, count: floor(rating / 3), icon: salvo-er, mass: 3}]
  smr:
    name: Salvo missile rack
    summary: Holds one salvo. Roll a die for how many missiles arrive, and a die of damage for each.
    aliases: [rack, salvo-rack, salvo-missile-rack]
    tech: [human]
    arcs: [3]
    mass: 4
    points: 3 * mass
    icon: smr
    tags: [ordnance, one-shot]
    weapon: *salvo
    variants:
      er: {name: "{name}, ER", aliases: [extended-range], mass: 5, icon: smr-er, weapon: {range: 36}}
  mt-missile:
    name: MT missile
    summary: Flies by itself for three turns of up to 18 mu, and does two dice of damage.
    aliases: [missile, heavy-missile, more-thrust-missile]
    tech: [human]
    mass: 2
    points: 6
    panel: weapons
    icon: mt-missile
    tags: [ordnance, one-shot]
    weapon: {roll: sum, intercepted: missile, strength: 1, dice: 2, armour: half, firecon: launch,
             advanced_screens: less, traits: [missile, nuclear]}
  nova-cannon:
    name: Nova cannon
    summary: Sweeps dead ahead for three turns. In the turn of firing the ship has no thrust, screens or other fire.
    aliases: [nova]
    tech: [human]
    mass: 20
    points: 60
    panel: weapons
    icon: nova-cannon
    tags: [spinal, alone]
    weapon: {roll: sum, least_range: 6, range: 72, band: 24, dice: 8 - 2 * band, armour: bypass, traits: [area]}
  wave-gun:
    name: Wave gun
    summary: >-
      Add a die to its charge each turn. Once that is 6 or more, it can fire dead ahead. If it is knocked out, its ship
      takes the charge as damage.
    aliases: [wave]
    tech: [human]
    mass: 12
    points: 36
    panel: weapons
    icon: wave-gun
    tags: [spinal, alone]
    blanks: [Charge]
    if_lost: The ship takes its charge as internal damage.
    weapon: {roll: sum, range: 36, band: 12, dice: 5 - band, armour: bypass, advanced_screens: less, traits: [area]}
  minelayer:
    name: Minelayer with {rating} mines
    summary: Drops one mine a turn on the ship's path.
    tech: [human]
    rating: {name: mines, min: 0, max: 200}
    mass: 2 + rating
    points: 6 + 2 * rating
    icon: minelayer
    tracks: [{mark: ammo, count: rating, icon: mine}]
  mine:
    name: Mine
    summary: Fires two beam dice at an enemy that passes within 3 mu. It comes with a minelayer.
    mass: 0
    points: 0
    icon: mine
    tags: [in-play]
    weapon: {roll: score, range: 3, dice: 2, screens: true, rerolls: true, armour: reroll, firecon: none}
  minesweeper:
    name: Minesweeper
    summary: "Roll a die for each mine within 3 mu. On a 1 the mine attacks, and on 3+ it is cleared."
    aliases: [sweeper]
    tech: [human]
    mass: 5
    points: 15
    icon: minesweeper
  ortillery:
    name: Ortillery
    summary: For bombarding the ground. By a house rule it fires two beam dice at ships in the forward arcs.
    aliases: [ortillery-system]
    tech: [human]
    mass: 3
    points: 9
    icon: ortillery
    tags: [house-fire]
    weapon: {roll: score, range: 6, dice: 2, rerolls: true, armour: reroll, bears: [FP, F, FS]}
  pds:
    name: Point defence system
    summary: Fires one die each turn at fighters, missiles or a plasma bolt.
    aliases: [point-defence-system, point-defense-system, pd-system, point-defense]
    tech: [human]
    mass: 1
    points: 3
    icon: pds
    tags: [point-defence]
    weapon: {roll: score, range: 6, scores: [0, 0, 0, 0, 0, 1], armour: plain, firecon: none, bare_hull: true}
    point_defence:
      salvo: {scores: [0, 0, 0, 1, 1, 2], rerolls: true}
      bolt: {scores: [0, 0, 0, 0, 0, 1]}
      missile: {scores: [0, 0, 0, 0, 0, 1]}
  adfc:
    name: Area-defence fire control
    summary: Lets the ship's point defence also cover one friend within 6 mu.
    aliases: [area-defence-firecon, area-defense-firecon, area-defence-fire-control, area-defense-fire-control]
    tech: [human, Phalon]
    mass: 2
    points: 8
    icon: adfc
    tags: [area-defence]
  screen:
    name: Level-{rating} screen
    summary: At level 1, a beam die's 4 does no damage. At level 2, a 6 also does only 1. Further generators are spares.
    aliases: [screen-generator]
    tech: [human]
    rating: {name: level, default: 1, max: 12}
    mass: max(3, pct(5))
    points: 3 * mass
    icon: screen
    parts: rating
    shield: screen
    cases:
      - when: rating >= 2
        mass: max(6, pct(10)) + (rating - 2) * pct(5)
    variants:
      spare: {name: Spare screen generator, aliases: [backup], mass: rating * pct(5), tags: [spare]}
  reflex-field:
    name: Reflex field
    summary: A die decides how much of an enemy's beam fire lands, and how much is reflected. While it is on, its ship
      cannot fire.
    aliases: [reflex]
    tech: [human]
    mass: max(10, pct(10))
    points: 6 * mass
    icon: reflex-field
    shield: reflex
    tags: [ordered]
  cloak:
    name: Cloaking field
    summary: Takes the ship off the table for a number of turns stated in advance.
    aliases: [cloaking-field, cloaking, cloak-field]
    tech: [human]
    mass: max(2, pct(10))
    points: 10 * mass
    icon: cloak
  sensors:
    name: Enhanced sensors
    summary: Governs what players may learn about enemy ships.
    aliases: [sensor, sensor-suite, mt-sensors]
    mass: 2
    points: 4 * mass
    icon: sensors
    tags: [standard-is-free]
    variants:
      enhanced: {group: grade, name: Enhanced sensors, aliases: [enh, mt-enh, mt-enhanced]}
      superior: {group: grade, name: Superior sensors, aliases: [sup, mt-sup, mt-superior], mass: 4, icon: sensors-superior}
  ecm:
    name: ECM
    summary: Jams enemy sensors.
    aliases: [mt-ecm]
    mass: 4
    points: 4 * mass
    icon: ecm
    variants:
      area: {name: Area ECM, mass: 6, icon: ecm-area}
