# yaml-language-server: $schema=../../schemas/design.schema.json
class: Citadel
faction: Free Worlds
description: >-
  A monitor with two layers of Void Shield, and the crew to keep repairing them.
mass: 160
hull: {boxes: 45, rows: 5}
armour: 13
thrust: 2
systems:
  - 3x firecon
  - 4x pds
  - void-shield-10
  - void-shield-5 layer=2
  - 2x beam-3 AP FP F
  - 2x beam-3 F FS AS
  - 2x beam-2 all
  - 2x sml FP F FS
  - magazine-12 er_salvos=2
