# Full Thrust: Project Continuum, by Emerald Coast Skunkworks. Only what differs from the Fleet Books is given.
kind: rules
construction:
  edition_name: Project Continuum.
  hull_points: boxes * (3 if rows == 3 else 2 if rows == 4 else 1.5 if rows == 5 else 1)
  most_rows: 6
  usual_thrust: 99
  customs: [open-technology, own-rows, beta-arcs, free-arcs, stars-pile-up, layers-per-volley, one-check-a-phase,
            modifiers-not-screens, fire-at-fighters, sensors-fire-astern, repair-rolls-low, simultaneous-fire,
            bridge-silences-defences, bridge-counts-this-turn, separate-thrusters, no-free-pivot]
  turn: [Write orders, Roll for initiative, Launch ordnance and small craft, Small craft move, Ships move,
         Small craft move again, Assign attacks, Dogfights, Point defence, Ordnance and craft strike; check,
         "Ships fire, all at once", Boarding, Threshold checks, Damage control, Power cores explode]
options:
  rear-ignores-armour:
    name: Rear attacks
    summary: A ship that fires from the target's aft arc ignores its armour.
  drive-checks-twice:
    name: Fragile drives
    summary: The main drive makes two threshold checks if two or more hull rows are lost together.
  massless-adfc:
    name: Massless ADFC
    summary: On a ship of over 20 mass, an ADFC takes no mass.
    reprice: {tag: area-defence, mass: 0 if ship_mass > 20 else mass}
systems:
  stealth-hull:
    name: Level-{rating} stealth hull
    summary: Each level shortens enemy range bands by a sixth. A level is lost with each hull row that the sheet marks.
    aliases: [stealth]
    rating: {name: level, default: 1, max: 2}
    mass: 0
    points: 2 * rating * ship_boxes
    panel: hull
    icon: stealth-hull
    parts: 0
    tags: [stealth]
    reminder: Stealth makes enemy range bands a sixth shorter, until the marked row is lost.
    cases:
      - when: rating == 2
        reminder: >-
          Stealth makes enemy range bands a third shorter, but this ship can fire only to 24 mu. When one marked row is
          lost, the bands are a sixth shorter and that limit ends. When both are lost, stealth ends.
  regenerative-armour:
    name: Regenerative armour, {rating} boxes
    summary: Each turn a lost box returns on 5 or 6, and is gone for good on a 1.
    aliases: [regenerative-armor, regenerative, regen-armour, regen-armor]
    rating: {name: boxes, max: 1000}
    settings:
      layer: {default: 1, min: 1, max: 8, summary: "Its layer, 1 being the innermost"}
    mass: rating
    points: (2 * layer + 2) * mass
    panel: regenerative
    icon: regenerative-armour
    parts: 0
    cases:
      - when: layer > 1
        name: Regenerative armour, {rating} boxes on layer {layer}
  flawed:
    name: Flawed design
    summary: The whole ship costs a fifth less. The flaw makes threshold checks as a system does, and a failure destroys
      the ship.
    aliases: [flaw, flawed-design]
    mass: 0
    points: 0
    total: ceil(4 * total / 5)
    icon: flawed
    check: -1 if ship_mass > 90 else 0
    if_lost: The ship is destroyed.
    tags: [fatal, no-repair]
  streamlining:
    replaces: true
    mass: pct(5)
    points: 0
    variants:
      full: {group: extent, name: Full streamlining, mass: pct(10), reminder: Full}
  ftl:
    replaces: true
    variants:
      advanced: {name: Advanced FTL drive, points: 3 * mass, icon: ftl-advanced, tags: [advanced-ftl]}
  tug:
    replaces: true
    mass: ceil(rating / 5)
    points: (3 if count_advanced_ftl else 2) * mass
  core-explosion:
    name: Exploding power core, mass {rating}
    summary: An optional rule. Everything within 3 mu takes a die of damage for each full 25 mass of the ship that
      explodes.
    rating: {name: ship's mass, min: 25}
    mass: 0
    points: 0
    icon: power-core
    tags: [in-play, hazard]
    weapon: {roll: sum, range: 3, dice: floor(rating / 25), armour: split, advanced_screens: less, firecon: none,
             traits: [area]}
