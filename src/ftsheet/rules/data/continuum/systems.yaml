# Full Thrust: Project Continuum, by Emerald Coast Skunkworks. Only what differs from the Fleet Books is given.
kind: rules
systems:
  firecon:
    replaces: true
    variants:
      advanced:
        name: Advanced fire control
        summary: Each lets the ship fire at two targets in a phase.
        points: 5
        icon: firecon-advanced
        tags: [advanced-firecon, two-targets]
  adfc:
    replaces: true
    variants:
      advanced:
        name: Advanced area-defence fire control
        summary: Lets the ship's point defence cover any number of friends within 6 mu.
        points: 10
        icon: adfc-advanced
        tags: [covers-all]
  screen:
    replaces: true
    mass: rating * pct(5)
    tags: [field]
    cases: []
    variants:
      spare: {withdrawn: true}
      advanced:
        group: kind
        name: Level-{rating} advanced screen
        summary: A screen that also hinders K-guns. Each level takes 1 off every damage die of a torpedo or a missile.
        mass: rating * pct(7.5)
        points: 4 * mass
        icon: screen-advanced
        tags: [advanced, advanced-screen]
      area:
        group: kind
        name: Level-{rating} area screen
        summary: Adds its level to the screens of every ship within 6 mu, up to level 3, against fire from further away.
        mass: rating * max(15, pct(20))
        points: 3.5 * mass
        icon: screen-area
        tags: [area, area-screen]
      advanced-area:
        group: kind
        aliases: [area-advanced]
        name: Level-{rating} advanced area screen
        summary: Adds its level of advanced screen to every ship within 6 mu, against fire from further away.
        mass: rating * max(20, pct(30))
        points: 3.5 * mass
        icon: screen-area-advanced
        tags: [area, area-screen, advanced, advanced-screen]
  stealth-field:
    name: Stealth field
    summary: One level of stealth, which shortens each enemy range band by a sixth.
    mass: pct(5)
    points: 6 * mass
    icon: stealth-field
    capacity: 1
    tags: [stealth, field]
  holofield:
    replaces: true
    tags: [field, exclusive]
  ecm:
    replaces: true
    summary: Each level, up to three, takes 1 mu off the range at which missiles and fighters lock on, and 6 mu off
      enemy sensors.
    mass: 1
    points: 3 * mass
    tags: [jammer]
    variants:
      area:
        name: Area ECM
        summary: A level of ECM for friends within 6 mu. While it is on, its ship cannot use fire control.
        mass: 2
        icon: ecm-area
  cloak-device:
    name: Cloaking device
    summary: While it is on, enemies double the range to the ship and take 2 off their dice, and the ship cannot fire.
    aliases: [cloaking-device]
    mass: 1
    points: ship_mass / 2
    icon: cloak-device
    shield: cloak
    tags: [ordered, field, exclusive]
  cloak-field:
    name: Cloaking field
    summary: >-
      Takes the ship off the table for a stated number of turns. With one of its two boxes lost, it is a cloaking
      device.
    aliases: [cloaking-field]
    mass: 1
    points: ship_mass
    icon: cloak-field
    parts: 2
    shield: cloak
    tags: [ordered, field]
  cloak:
    replaces: true
    name: Tuffley cloak
    aliases: [tuffley-cloak]
    mass: pct(10)
    tags: [field]
  reflex-field:
    replaces: true
    mass: pct(10)
    tags: [ordered, field, destroys-fighters]
  suicide-charge:
    name: Antimatter suicide charge
    summary: Its blast does three dice of damage within 1 mu, two within 2 and one within 3. Its own ship takes the
      blast on the hull.
    aliases: [suicide]
    rating: {name: dice, default: 3, max: 3, in_play: true}
    mass: 1
    points: 5
    icon: suicide-charge
    check: -1
    if_lost: Until it is repaired, it explodes on 5+ at the end of each turn.
    tags: [ordnance, explodes]
    weapon: {roll: sum, range: 3, band: 1, dice: rating + 1 - band, armour: split, screens: less,
             firecon: none, traits: [area]}
  sensors:
    replaces: true
    summary: Let a needle beam aim further, and weapons fire astern at a penalty.
    capacity: 1
    check: 1
    tags: [sensors, standard-is-free]
    variants:
      superior: {group: grade, name: Superior sensors, aliases: [advanced, sup, mt-sup, mt-superior], mass: 4,
                 icon: sensors-superior, capacity: 2}
  decoy:
    name: Weasel decoy, cruiser
    summary: Makes the ship seem larger to enemy sensors.
    aliases: [weasel, weasel-decoy]
    mass: 2
    points: 4 * mass
    icon: decoy-cruiser
    variants:
      cruiser: {group: guise, name: "Weasel decoy, cruiser"}
      capital: {group: guise, name: "Weasel decoy, capital", mass: 4, icon: decoy-capital}
  damage-control:
    name: Extra damage control party
    summary: One more party for repairs, or against boarders.
    aliases: [dcp, damage-control-party, extra-dcp]
    mass: 0
    points: 5
    icon: damage-control
    tags: [no-repair, repair-party]
  marines:
    name: Marine party
    summary: Boards enemy ships, or fights boarders.
    aliases: [marine, marine-party]
    mass: 0
    points: 5
    icon: marines
    tags: [no-repair, marines]
  cargo:
    replaces: true
    summary: Carries cargo, and makes one threshold check for all of it. Its icon shows how much it holds.
    settings:
      capacity: {default: 0, summary: "What it holds, if not 1 for each point of mass"}
    capacity: capacity if capacity else 1 * rating
    parts: 1
  passengers:
    replaces: true
    summary: Carries people, and makes one threshold check for all of them. Its icon shows how many it holds.
    settings:
      capacity: {default: 0, summary: "What it holds, if not 4 for each point of mass"}
    capacity: capacity if capacity else 4 * rating
    parts: 1
  troops:
    replaces: true
    summary: Carries people, and makes one threshold check for all of them. Its icon shows how many it holds.
    settings:
      capacity: {default: 0, summary: "What it holds, if not 3 for each point of mass"}
    capacity: capacity if capacity else 3 * rating
    parts: 1
  labs:
    replaces: true
    summary: Carries cargo, and makes one threshold check for all of it. Its icon shows how much it holds.
    settings:
      capacity: {default: 0, summary: "What it holds, if not 1 for each point of mass"}
    capacity: capacity if capacity else 1 * rating
    parts: 1
  boat-bay:
    replaces: true
    settings: &weight
      weight: {default: 0, summary: "Its own mass, if not one and a half times its load"}
    mass: weight if weight else ceil(1.5 * rating)
  hangar: {replaces: true, withdrawn: true}
  tender-bay:
    name: Tender bay for mass {rating}
    summary: Carries whole ships. Its number is the total mass that it holds.
    aliases: [tender]
    rating: {name: mass carried}
    settings: *weight
    mass: weight if weight else ceil(1.5 * rating)
    points: 3 * mass
    panel: bays
    icon: hangar
    badge: "{rating}"
    holds: mass
    if_lost: Craft in it cannot launch.
    tags: [non-combat]
  shipyard:
    name: Shipyard, mass {rating}
    summary: For a station. It builds and repairs ships between battles.
    rating: {name: mass}
    mass: rating
    points: 2 * mass
    icon: shipyard
    badge: "{rating}"
  turret:
    name: Turret
    summary: Its weapons fire at one target, through whichever of its arcs it faces that turn.
    arcs: [2, 3, 4, 5, 6]
    mass: ceil(turret_load / (8 - arcs))
    points: 3 * mass
    panel: weapons
    icon: turret
    if_lost: It is stuck at its present facing.
    tags: [turret]
