# yaml-language-server: $schema=../../schemas/design.schema.json
class: Bulwark
faction: Free Worlds
description: >-
  A line battleship behind two Damage Shields. It shrugs off harassing fire, and must not let one volley
  overfill a generator.
mass: 120
hull: 36
armour: 2
thrust: 4
systems:
  - 3x firecon
  - 3x pds
  - 2x damage-shield-4
  - beam-3 AP FP F
  - beam-3 FP F FS
  - beam-3 F FS AS
  - 2x beam-1
