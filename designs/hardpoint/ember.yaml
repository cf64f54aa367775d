# yaml-language-server: $schema=../../schemas/hardpoint-ship.schema.json
# Every figure written here is an example, not one from the game's tables. Those that the rules state are built in.
kind: hardpoint-ship
class: Ember
type: Assault corvette
credit: ftsheet sample, with example figures
scale: 5
hull: 30
armour: 3
handling: 1
hardpoints: 6
largest_mount: heavy
module_slots: 2
power: 12
base_load: 1
heat_threshold: 15
heat_dissipation: 4
weapons:
  - name: Heavy Plasma Cannon
    mount: heavy
    scale_minimum: 5
    arcs: [fixed-forward]
    range: medium
    damage: 10
    power: 5
    tags: [armour-breaker 3, burn 3, close-range 2, falloff 2, overheat 2]
  - name: Laser Battery
    mount: standard
    arcs: [forward, port, starboard]
    range: long
    damage: 7
    power: 3
    tags: [precision, signature-bloom 2]
  - name: Flak Cannon
    mount: light
    arcs: [omnidirectional]
    range: short
    heat: 1
    power: 1
    ammo: 20
    tags: [point-defence 2]
screen: {type: thermal, defence: 1, reduction: 2, power: 3, heat: 1}
modules:
  - combat-thruster-overburn
  - vector-thruster-package
  - emergency-bulkhead-system
  - {type: repair-drone-network, power: 1}
