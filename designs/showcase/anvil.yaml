# yaml-language-server: $schema=../../schemas/design.schema.json
class: Anvil
faction: Free Worlds
description: >-
  Built to meet the Kra'Vak. Its captain picks the Gravitic Shield or the Kinetic Shield each turn.
mass: 100
hull: 28
armour: 9
thrust: 4
systems:
  - 2x firecon
  - 2x pds
  - gravitic-shield-2
  - kinetic-shield-1
  - beam-4 F weak FP FS
  - beam-2 AP FP F
  - beam-2 F FS AS
