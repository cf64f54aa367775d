# The shields of the Full Thrust Weapon/Defence Archive, by Noam Izenberg and its contributors.
# `shield` names the file in combat/shields/ that plays each one.
kind: rules

options:
  kinetic-discount:
    name: Kinetic discount
    summary: Pulse torpedoes, submunitions, K-guns and MKP packs cost 1 point a mass less.
    house: true
    reprice: [{tag: kinetic, points: "max(0, points - mass)"}]

systems:
  damage-shield:
    name: Damage Shield, {rating} points
    summary: Absorbs damage point for point. A generator burns out when it is full and more arrives.
    aliases: [ds, damage-shield-generator]
    rating: {name: shield points, max: 6}
    mass: max(rating, pct(2 * rating))
    points: 3 * mass
    panel: shields
    icon: damage-shield
    shield: damage
    tags: [house]
    tracks: [{mark: shield-point, count: rating}]
    reminder: Absorbs first, and burns out if overfilled. At turn end it clears a die's roll less its marks.
    variants:
      original:
        shield: damage_original
        tags: [points-check]
        reminder: Absorbs each turn. Each point used checks; so does the generator, if overfilled.
  ranged-damage-shield:
    name: Ranged Damage Shield, {rating} points
    summary: A Damage Shield whose points also kill fighters and missiles, or hurt ships that cross its edge.
    aliases: [rds, ranged-shield]
    rating: {name: shield points, max: 6}
    mass: max(rating, pct(3 * rating))
    points: 3 * mass
    panel: shields
    icon: ranged-damage-shield
    shield: ranged
    tags: [house]
    tracks: [{mark: shield-point, count: rating}]
    blanks: [Range]
    reminder: Absorbs first; a point kills a fighter or missile. Each mu projected costs a point. At turn end it clears a die's roll less its marks.
  globular-shield:
    name: Globular Shield, rating {rating}
    summary: Stops its rating in damage each turn, while its ship can neither thrust, fire, launch nor jump.
    aliases: [globular]
    rating: {name: rating, max: 200}
    mass: 3 * rating
    points: 4 * mass
    panel: shields
    icon: globular-shield
    shield: globular
    tags: [house]
    tracks: [{mark: shield-point, count: rating}]
    blanks: [FTL delay]
    reminder: Stops {rating} a turn; checks if exceeded. While up, no thrust, fire, launch or FTL.
    variants:
      percent: {mass: ceil(ship_mass * rating / 100)}
      collapse:
        reminder: Stops {rating} a turn; if exceeded, {rating} beam dice inside. While up, no thrust, fire, launch or FTL.
  gravitic-shield:
    name: Level-{rating} Gravitic Shield
    summary: Each level, up to two, takes 2 off every torpedo, missile, lance pod and K-gun hit.
    aliases: [gravitic, grav-shield]
    rating: {name: level, default: 1, max: 12}
    settings:
      penalty: {choices: [weapons, thrust, quarters, thirds], default: weapons, summary: What it costs its ship while up}
    mass: max(3 * rating, pct(5 * rating))
    points: 3 * mass
    panel: shields
    icon: gravitic-shield
    parts: rating
    shield: gravitic
    tags: [house]
    reminder: −2 a level (2 at most) on each torpedo, missile, pod and K-gun hit.
    variants:
      negate: {reminder: "Torpedo, missile and lance dice: level 1 stops 6s, level 2 also 5s. K-guns −2 a level."}
    cases:
      - {when: penalty == 0, drawback: "While up, its ship fires none of those."}
      - {when: penalty == 1, drawback: "While up, half thrust.", not_with: vector}
      - {when: penalty == 2, drawback: "While up, a quarter less thrust a level.", not_with: vector}
      - {when: penalty == 3, drawback: "While up, a third less thrust a level.", not_with: vector}
  kinetic-shield:
    name: Level-{rating} Kinetic Shield
    summary: Each level, up to two, takes 1 off every torpedo, lance pod and K-gun hit, and screens submunitions and MKP.
    aliases: [kinetic]
    rating: {name: level, default: 1, max: 12}
    mass: max(3 * rating, pct(5 * rating))
    points: 3 * mass
    panel: shields
    icon: kinetic-shield
    parts: rating
    shield: kinetic
    tags: [house]
    reminder: −1 a level (2 at most) on torpedo, lance and K-gun hits. A screen against submunitions and MKP.
  me-shield:
    name: Level-{rating} Matter/Energy Shield
    summary: Through its emitters, a screen of half its level against beams; other damage loses its level on each die.
    aliases: [matter-energy-shield, me-generator, me-shield-generator]
    rating: {name: level, max: 20}
    mass: max(3 * rating, pct(5 * rating))
    points: 3 * mass
    panel: shields
    icon: me-shield
    shield: matter_energy
    needs: me-emitter
    tags: [house]
    reminder: Level {rating}. Half that as a screen; other hits −{rating} a die. A weapon doing over {rating} checks the emitter.
    variants:
      negate:
        reminder: Level {rating}. Half that as a screen, also on damage dice and K-gun doubling. A weapon doing over {rating} checks the emitter.
  me-emitter:
    name: Matter/Energy emitter
    summary: Projects the Matter/Energy Shield over its arcs.
    aliases: [emitter, matter-energy-emitter, me-shield-emitter]
    arcs: [1, 3, 6]
    mass: 1 if arcs == 1 else 2 if arcs <= 3 else 3
    points: 3 * mass
    panel: emitters
    icon: me-emitter
    shield: matter_energy
    needs: me-shield
    tags: [house]
  pinpoint-shield:
    name: Pinpoint Shield, capacity {rating}
    summary: Rolls to block each scoring die, at one less each time, until its capacity is used.
    aliases: [pinpoint, pinpoint-screen]
    rating: {name: capacity, default: 20, min: 5, max: 20, step: 5}
    mass: 2 * rating
    points: 3 * mass
    panel: shields
    icon: pinpoint-shield
    shield: pinpoint
    tags: [house]
    tracks: [{mark: shield-point, count: rating}]
    blanks: [Tries]
    reminder: Blocks if d6+2 beats the attack die, −1 each further try. Stops d6 missiles. Turn end, clears d6+1.
    variants:
      simple:
        name: Simple Pinpoint Shield
        mass: 10
        shield: pinpoint_simple
        tracks: []
        blanks: []
        reminder: Blocks one attack a turn on 5+; K-guns lose a class on 4+. A beam die against fighters or missiles.
  shield-projector:
    name: Shield Projector
    summary: Absorbs the first 3 damage of each turn. Further projectors are spares.
    aliases: [projector]
    mass: pct(5)
    points: 3 * mass
    panel: shields
    icon: shield-projector
    shield: projector
    tags: [house]
    tracks: [{mark: shield-point, count: 3}]
    reminder: Absorbs the first 3 damage of each turn. Projectors do not stack.
  void-shield:
    name: Void Shield, {rating} boxes
    summary: Boxes that work as armour, and that damage control can repair.
    aliases: [void, void-box]
    rating: {name: boxes, max: 1000}
    settings:
      layer: {default: 1, min: 1, max: 8, summary: "Its layer, 1 being the innermost"}
    mass: rating
    points: 4 * layer * mass
    panel: void
    icon: void-shield
    parts: 0
    tags: [house]
    reminder: Void boxes are armour, marked first. A repair roll restores one.
    cases:
      - when: layer > 1
        name: Void Shield, {rating} boxes on layer {layer}
    variants:
      percent: {mass: "max(rating, pct(2 * rating))"}
      self-repair:
        tags: [self-repair]
        reminder: Void boxes are armour, marked first. Turn end, each returns on a 6.
  holofield:
    name: Holofield
    summary: Beyond 6 mu, beam dice score only 1 on a 5 or 6, and other direct fire adds 12 mu to the range.
    aliases: [holo]
    mass: pct(10)
    points: 5 * mass
    panel: shields
    icon: holofield
    shield: holofield
    tags: [house]
    reminder: Past 6 mu, beam dice score 1 on 5–6; other direct fire adds 12 mu. Missile lock-on −1 mu.
