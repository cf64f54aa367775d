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
    description: >-
      Each point of damage marks one of its shield points, one generator at a time, before armour or hull is touched. A
      generator that is full burns out when more damage arrives; once repaired, it returns with one point clear. At the
      end of each turn, roll a die for each generator and subtract the number of its marks, and then clear that many
      marks.
    aliases: [ds, damage-shield-generator]
    rating: {name: shield points, max: 6}
    mass: max(rating, pct(2 * rating))
    points: 3 * mass
    panel: shields
    icon: damage-shield
    shield: damage
    tags: [house]
    tracks: [{mark: shield-point, count: rating}]
    reminder: >-
      Mark damage here first. If it is full and more damage arrives, it burns out. At the end of each turn, roll a die,
      subtract the number of marks, and clear that many marks.
    variants:
      original:
        description: >-
          Each point of damage marks one of its shield points before armour or hull is touched, and the points are fresh
          each turn. Every point that is used takes a threshold check, and so does the generator, once in a turn, if
          more damage arrives than it can hold.
        shield: damage_original
        tags: [points-check]
        reminder: >-
          Its points absorb damage, and are fresh each turn. Make a threshold check for each point that is used, and one
          for the generator if damage gets past.
  ranged-damage-shield:
    name: Ranged Damage Shield, {rating} points
    summary: A Damage Shield whose points also kill fighters and missiles, or hurt ships that cross its edge.
    description: >-
      Each point of damage marks one of its shield points, one generator at a time, before armour or hull is touched. A
      generator that is full burns out when more damage arrives; once repaired, it returns with one point clear. At the
      end of each turn, roll a die for each generator and subtract the number of its marks, and then clear that many
      marks. A point may instead be marked to kill one attacking fighter or missile. The shield can be projected as a
      circle, which costs a point for each mu of its radius. A ship that starts a turn on one side of the edge and ends
      on the other takes the remaining points as damage, and they are marked on the shield.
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
    reminder: >-
      Mark damage here first; if it overflows, it burns out. One point kills a fighter or missile, or buys 1 mu of
      range. At the end of each turn, roll a die, subtract the marks, and clear that many marks.
  globular-shield:
    name: Globular Shield, rating {rating}
    summary: Stops its rating in damage each turn, while its ship can neither thrust, fire, launch nor jump.
    description: >-
      It stops its rating in damage each turn, and the rest gets past. If any does, the generator takes one threshold
      check. Once repaired, it has half its rating for one turn. While it is up, its ship cannot thrust, fire even its
      point defence, or launch or recover craft. After it is lowered or lost, its ship cannot use FTL for as many turns
      as two dice show.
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
    reminder: >-
      It stops {rating} damage a turn, and makes a threshold check if more arrives. While it is up, the ship cannot
      thrust, fire, launch or use FTL.
    variants:
      percent: {mass: ceil(ship_mass * rating / 100)}
      collapse:
        description: >-
          It stops its rating in damage each turn, and the rest gets past. If any does, the shield collapses, and its
          ship takes as many beam dice of internal damage as the rating. Once repaired, it has half its rating for one
          turn. While it is up, its ship cannot thrust, fire even its point defence, or launch or recover craft. After
          it is lowered or lost, its ship cannot use FTL for as many turns as two dice show.
        reminder: >-
          It stops {rating} damage a turn. If more arrives, it collapses, and the ship takes {rating} beam dice of
          internal damage. While it is up, the ship cannot thrust, fire, launch or use FTL.
  gravitic-shield:
    name: Level-{rating} Gravitic Shield
    summary: Each level, up to two, takes 2 off every torpedo, missile, lance pod and K-gun hit.
    description: >-
      Each level takes 2 off every damage die of a pulse torpedo, lance pod or missile, and 2 off a K-gun hit after
      doubling. A hit may fall to nothing. It is a screen against Kra'Vak fighters and fighters' cannon. Submunitions
      and MKP are not affected, and levels past two are spares.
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
    reminder: >-
      Each level, up to two, takes 2 off each damage die of a torpedo, missile or lance pod, and off each K-gun hit.
    variants:
      negate:
        description: >-
          Level 1 cancels a 6 on the damage die of a pulse torpedo, lance pod or missile, and level 2 cancels a 5 too.
          Each level takes 2 off a K-gun hit after doubling. It is a screen against Kra'Vak fighters and fighters'
          cannon. Submunitions and MKP are not affected, and levels past two are spares.
        reminder: >-
          Level 1 cancels each 6 on the damage dice of torpedoes, missiles and lance pods; level 2 also cancels each 5.
          Each level, up to two, takes 2 off a K-gun hit.
    cases:
      - {when: penalty == 0, drawback: "While it is up, this ship cannot fire those weapons."}
      - {when: penalty == 1, drawback: "While it is up, thrust is halved.", not_with: vector}
      - {when: penalty == 2, drawback: "Each level that is up costs a quarter of the thrust.", not_with: vector}
      - {when: penalty == 3, drawback: "Each level that is up costs a third of the thrust.", not_with: vector}
  kinetic-shield:
    name: Level-{rating} Kinetic Shield
    summary: >-
      Each level, up to two, takes 1 off every torpedo, lance pod and K-gun hit, and screens submunitions and MKP.
    description: >-
      Each level takes 1 off every hit by a pulse torpedo, lance pod or K-gun, after any doubling. A hit may fall to
      nothing. It is a screen of its level against submunitions and MKP. Levels past two are spares.
    aliases: [kinetic]
    rating: {name: level, default: 1, max: 12}
    mass: max(3 * rating, pct(5 * rating))
    points: 3 * mass
    panel: shields
    icon: kinetic-shield
    parts: rating
    shield: kinetic
    tags: [house]
    reminder: >-
      Each level, up to two, takes 1 off each torpedo, lance pod or K-gun hit, and acts as a screen against submunitions
      and MKP.
  me-shield:
    name: Level-{rating} Matter/Energy Shield
    summary: In its emitters' arcs, it is a screen of half its level against beams, and takes its level off each die of
      other damage.
    description: >-
      It covers only the arcs that have a working emitter. Against beams it is a screen of half its level, rounded down,
      and at most level 2. Any other weapon loses the shield's level from each damage die. If one weapon's full damage
      is more than the level, the emitter on that arc takes a threshold check. The levels of several generators add up.
    aliases: [matter-energy-shield, me-generator, me-shield-generator]
    rating: {name: level, max: 20}
    mass: max(3 * rating, pct(5 * rating))
    points: 3 * mass
    panel: shields
    icon: me-shield
    shield: matter_energy
    needs: me-emitter
    tags: [house]
    reminder: >-
      Beams treat it as a screen of half its level. Other hits lose {rating} from each damage die. If one weapon does
      more than {rating}, the emitter makes a threshold check.
    variants:
      negate:
        description: >-
          It covers only the arcs that have a working emitter. Against beams it is a screen of half its level, rounded
          down, and at most level 2. Against other weapons, level 2 or 3 cancels a damage die's 6, and level 4 its 5
          too; a K-gun counts as half the level lower for doubling. If one weapon's full damage is more than the level,
          the emitter on that arc takes a threshold check. The levels of several generators add up.
        reminder: >-
          It acts as a screen of half its level against beams, damage dice and a K-gun's roll to double. If one weapon
          does more than {rating}, the emitter makes a threshold check.
  me-emitter:
    name: Matter/Energy emitter
    summary: Projects the Matter/Energy Shield over its arcs.
    description: >-
      It projects the Matter/Energy Shield over its arcs. An arc that has no working emitter has no cover.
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
    summary: Rolls to block each enemy die that scores, with 1 less for each earlier try in the turn, until its capacity
      is used.
    description: >-
      It tries to block each scoring die in turn. Roll a die and add 2: if that beats the attacker's die, the hit and
      its re-roll are cancelled. Take 1 off for each earlier try in the turn. After point defence, it also stops as many
      missiles as a die shows. Mark the damage that it blocks against its capacity; when that is full, it blocks
      nothing. At the end of each turn, roll a die, add 1, and clear that many marks.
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
    reminder: >-
      To block a hit, beat the attacker's die with d6+2, less 1 for each earlier try this turn. It stops d6 missiles.
      Mark the damage that it blocks. At the end of each turn, clear d6+1 marks.
    variants:
      simple:
        description: >-
          Each unit has one try a turn, and blocks one scoring die on 5+. A K-gun hit instead loses a class on 4+.
          Against a salvo or a group of fighters, it rolls one beam die, with no re-roll, for the number stopped.
        name: Simple Pinpoint Shield
        mass: 10
        shield: pinpoint_simple
        tracks: []
        blanks: []
        reminder: >-
          It blocks one attack a turn on 5+, or lowers a K-gun hit by one class on 4+. Against fighters or missiles,
          roll a beam die for the number that it stops.
  shield-projector:
    name: Shield Projector
    summary: Absorbs the first 3 damage of each turn. Further projectors are spares.
    description: >-
      It absorbs the first 3 points of damage that its ship takes in each turn. Projectors do not add up; further ones
      are spares.
    aliases: [projector]
    mass: pct(5)
    points: 3 * mass
    panel: shields
    icon: shield-projector
    shield: projector
    tags: [house]
    tracks: [{mark: shield-point, count: 3}]
    reminder: It absorbs the first 3 damage of each turn. Further projectors are only spares.
  void-shield:
    name: Void Shield, {rating} boxes
    summary: Boxes that work as armour, and that damage control can repair.
    description: >-
      Its boxes work as armour, and are marked before any armour of the same layer. They are always on, whichever shield
      is active. Damage control can repair them: each successful roll restores one box.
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
    reminder: Mark void boxes (hexagons) as armour, before any circles. Each successful repair restores one.
    cases:
      - when: layer > 1
        name: Void Shield, {rating} boxes on layer {layer}
    variants:
      percent: {mass: "max(rating, pct(2 * rating))"}
      self-repair:
        description: >-
          Its boxes work as armour, and are marked before any armour of the same layer. They are always on, whichever
          shield is active. At the end of each turn, roll a die for each lost box, which returns on a 6.
        tags: [self-repair]
        reminder: >-
          Mark void boxes (hexagons) as armour, before any circles. At the end of each turn, roll a die for each lost
          box, which returns on a 6.
  holofield:
    name: Holofield
    summary: Beyond 6 mu, beam dice score only 1 on a 5 or 6, and other direct fire adds 12 mu to the range.
    description: >-
      Against fire from beyond 6 mu, a beam die scores only 1 point, on a 5 or 6, and any other direct fire adds 12 mu
      to its range. Missiles must come 1 mu closer than usual to lock on.
    aliases: [holo]
    mass: pct(10)
    points: 5 * mass
    panel: shields
    icon: holofield
    shield: holofield
    tags: [house]
    reminder: >-
      From beyond 6 mu, a beam die scores only 1, on a 5 or 6, and other direct fire adds 12 mu to its range. Missiles
      must be 1 mu closer to lock on.
