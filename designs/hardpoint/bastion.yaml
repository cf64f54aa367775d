# yaml-language-server: $schema=../../schemas/hardpoint-ship.schema.json
# Every figure written here is an example, not one from the game's tables. Those that the rules state are built in.
kind: hardpoint-ship
class: Bastion
type: Missile frigate
credit: ftsheet sample, with example figures
scale: 7
hull: 60
armour: 4
hardened: 1
hardpoints: 12
module_slots: 6
power: 15
base_load: 2
heat_threshold: 20
heat_dissipation: 4
ai_core: true
weapons:
  - name: Heavy Mass Driver
    mount: heavy
    scale_minimum: 6
    arcs: [fixed-forward]
    range: long
    damage: 12
    heat: 2
    power: 2
    ammo: 8
    tags: [piercing 3]
  - name: Torpedo Launcher
    mount: heavy
    scale_minimum: 5
    arcs: [forward]
    range: extreme
    damage: 14
    system_damage: 1
    heat: 1
    power: 1
  - name: Salvo Missile System
    mount: standard
    arcs: [forward, port, starboard]
    range: extreme
    damage: 6
    heat: 1
    power: 1
    ammo: 12
  - name: Particle Lance
    mount: standard
    arcs: [forward]
    range: long
    damage: 9
    heat: 4
    power: 4
    tags: [precision, signature-bloom 3, cooldown 2]
  - name: Light Rotary Cannon
    count: 2
    mount: light
    arcs: [omnidirectional]
    range: short
    damage: 3
    heat: 0
    power: 1
    ammo: 20
    tags: [point-defence 1]
screen: {type: military, defence: 2, reduction: 3, power: 4, heat: 1}
modules:
  - automated-defence-grid
  - countermissile-launcher
  - {type: military-damage-control-grid, power: 1}
  - {type: military-close-in-defence-system, power: 2}
  - redundant-power-grid
