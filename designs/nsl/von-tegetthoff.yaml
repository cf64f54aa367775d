# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Von Tegetthoff
type: Superdreadnought
faction: Neu Swabian League
credit: Ground Zero Games
mass: 200
hull: 80
armour: 14
thrust: 2
systems:
  - 4x firecon
  - 4x pds
  - 2x beam-1
  - 4x beam-2 all
  - beam-3 AP FP F
  - 2x beam-3 FP F FS
  - beam-3 F FS AS
  - sml FP F FS
  - magazine-8
  - fighter-bay
craft:
  - {fighters: standard}
stated: {npv: 670}
