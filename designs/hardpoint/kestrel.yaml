# yaml-language-server: $schema=../../schemas/hardpoint-ship.schema.json
# Every figure written here is an example, not one from the game's tables. Those that the rules state are built in.
kind: hardpoint-ship
class: Kestrel
type: Patrol cutter
credit: ftsheet sample, with example figures
scale: 4
hull: 20
armour: 2
hardpoints: 3
largest_mount: heavy
module_slots: 2
power: 8
heat_threshold: 10
heat_dissipation: 2
weapons:
  - name: Railgun
    family: kinetic
    mount: standard
    scale_minimum: 3
    arcs: [fixed-forward]
    range: long
    damage: 8
    heat: 1
    power: 2
    ammo: 10
    tags: [piercing 2]
  - name: Point-Defence Laser
    mount: light
    arcs: [omnidirectional]
    range: short
    damage: 3
    heat: 1
    power: 1
    tags: [point-defence 2]
screen: {defence: 1, reduction: 2, power: 3, heat: 1}
modules:
  - {type: signal-scrambler, power: 1}
  - chaff-and-decoy-pods
