# yaml-language-server: $schema=../../schemas/hardpoint-ship.schema.json
# Every figure written here is an example, not one from the game's tables. Those that the rules state are built in.
kind: hardpoint-ship
class: Wraith
type: Interdictor
credit: ftsheet sample, with example figures
scale: 6
hull: 30
armour: 1
hardened: 2
hardpoints: 9
module_slots: 4
power: 14
base_load: 1
heat_threshold: 15
heat_dissipation: 3
ai_core: true
weapons:
  - name: Heavy Ion Cannon
    mount: heavy
    scale_minimum: 5
    arcs: [forward]
    range: medium
    damage: 2
    system_damage: 4
    heat: 3
    power: 3
  - name: EMP Projector
    mount: light
    arcs: [omnidirectional]
    range: short
    damage: 0
    system_damage: 2
    heat: 2
    power: 2
  - name: Slipstream Interdiction System
    mount: heavy
    scale_minimum: 6
    arcs: [forward, aft]
    range: medium
    damage: 4
    heat: 4
    power: 5
    tags: [forced-drift, navigation-damage 2]
  - name: Phase Shear
    mount: standard
    arcs: [fixed-forward]
    range: short
    damage: 8
    heat: 4
    power: 4
screen: {type: pulse, defence: 2, reduction: 4, power: 4, heat: 2}
modules:
  - {type: military-electronic-warfare-suite, power: 2, heat: 1}
  - {type: ghost-transmitter-array, power: 1}
  - defence-drone-bay
  - gravitic-manoeuvring-package
  - evasion-plot-system
