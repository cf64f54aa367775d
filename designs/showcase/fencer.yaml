# yaml-language-server: $schema=../../schemas/design.schema.json
class: Fencer
faction: Free Worlds
description: >-
  A flagship that parries single shots with its Pinpoint Shield, and answers with a fixed heavy beam.
mass: 150
hull: 36
armour: 10
thrust: 4
systems:
  - 3x firecon
  - 3x pds
  - pinpoint-shield-15
  - beam-4 F fixed
  - beam-3 AP FP F
  - beam-3 F FS AS
  - 2x pulse-torpedo F mini
