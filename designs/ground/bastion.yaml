# yaml-language-server: $schema=../../schemas/base.schema.json
kind: base
class: Bastion
faction: Free Worlds
description: A missile base dug in under thin air.
mass: 100
armour: 26
atmosphere: thin
gravity_thrust: 2
systems:
  - 2x firecon
  - 4x pds
  - 2x sml FP F FS
  - magazine-6
  - 2x beam-2 all
