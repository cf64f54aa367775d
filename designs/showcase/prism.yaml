# yaml-language-server: $schema=../../schemas/design.schema.json
class: Prism
faction: Free Worlds
description: >-
  A broadside cruiser whose Matter/Energy Shield has an emitter for each beam.
mass: 90
hull: 24
armour: 1
thrust: 4
systems:
  - 2x firecon
  - 2x pds
  - me-shield-4
  - me-emitter PA P PF
  - me-emitter SF S SA
  - beam-3 PA P PF
  - beam-3 SF S SA
