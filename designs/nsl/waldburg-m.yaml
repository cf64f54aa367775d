# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Waldburg/M
type: Missile Destroyer
faction: Neu Swabian League
credit: Ground Zero Games
mass: 30
hull: 9
armour: 2
thrust: 4
systems:
  - firecon
  - pds
  - beam-1
  - sml FP F FS
  - magazine-4
stated: {npv: 101}
