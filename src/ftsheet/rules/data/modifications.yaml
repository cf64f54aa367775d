# The rule modifications of the Full Thrust Weapon/Defence Archive, by Noam Izenberg and its contributors.
kind: rules

options:
  resize-adjusted:
    name: Adjusted resizing
    summary: For each point of mass, a mini system costs twice the usual points plus 3, and a maxi one costs half the
      usual points less 1.
    house: true
    construction:
      mini_rate: 2 * rate + 3
      maxi_rate: max(0.5, rate / 2 - 1)
  hull-cost-squared:
    name: Squared hull cost
    summary: The basic hull costs its mass squared, divided by 100.
    house: true
    construction:
      basic_hull: max(1, round(ship_mass ^ 2 / 100))
  extra-core-systems:
    name: Non-catastrophic core systems
    summary: Computer, communications and sensors join the core systems, and check as ordinary systems do.
    excludes: [no-core-systems]
    house: true
  core-one-check:
    name: One check for core systems
    summary: >-
      Each set of three core systems makes one threshold check. If that fails, a further die picks the system that is
      lost.
    house: true
  internal-from-end:
    name: Internal damage from the end
    summary: >-
      Internal damage is marked from the last hull box backward. A row that is lost in that way causes a threshold check
      at the current level.
    house: true
  internal-from-end-harsh:
    name: Internal damage from the end, harsh
    summary: >-
      Internal damage is marked from the last hull box backward. A row that is lost in that way causes the same
      threshold check as the row above it.
    excludes: [internal-from-end]
    house: true
  meteor-rerolls:
    name: Meteor re-rolls
    summary: A 6 among meteors or debris earns another die.
    house: true

systems:
  computer:
    name: Computer
    summary: While it is damaged, the ship's movement must be plotted a turn ahead.
    panel: core
    icon: computer
    tags: [core, house]
    only_with: extra-core-systems
    mass: 0
    points: 0
  communications:
    name: Communications
    summary: While it is damaged, the ship fires after all those whose communications work.
    panel: core
    icon: communications
    tags: [core, house]
    only_with: extra-core-systems
    mass: 0
    points: 0
  core-sensors:
    name: Core sensors
    summary: While they are damaged, targets count as one range band further, or twice as far for a weapon with one
      band.
    panel: core
    icon: core-sensors
    tags: [core, house, ranging]
    only_with: extra-core-systems
    mass: 0
    points: 0
  meteor-swarm:
    name: Meteors
    summary: Roll a beam die for each point of density. Each hit pierces armour, and does 1 damage for each full 6 mu of
      velocity.
    rating: {name: velocity, min: 0}
    settings:
      density: {default: 1, min: 1, summary: The number of dice}
    mass: 0
    points: 0
    tags: [in-play, hazard]
    weapon: {roll: score, dice: density, damage: floor(rating / 6), armour: pierce, firecon: none,
             traits: [projectile]}
    variants:
      rerolls: {name: Meteors, weapon: {rerolls: true}}
