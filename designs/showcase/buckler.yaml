# yaml-language-server: $schema=../../schemas/design.schema.json
class: Buckler
faction: Free Worlds
description: >-
  A frigate whose Shield Projector stops the first three points of every turn.
mass: 24
hull: 6
armour: 2
thrust: 6
systems:
  - firecon
  - pds
  - shield-projector
  - beam-2 FP F FS
  - 2x beam-1
