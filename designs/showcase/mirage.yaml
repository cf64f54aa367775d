# yaml-language-server: $schema=../../schemas/design.schema.json
class: Mirage
faction: Free Worlds
description: >-
  A raider that keeps its distance behind a holofield.
mass: 40
hull: 10
armour: 2
thrust: 6
systems:
  - firecon
  - pds
  - holofield
  - beam-3 FP F
  - beam-1
