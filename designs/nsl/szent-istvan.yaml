# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Szent Istvan
type: Battledreadnought
faction: Neu Swabian League
credit: Ground Zero Games
mass: 150
hull: 60
armour: 14
thrust: 2
systems:
  - 4x firecon
  - 4x pds
  - beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
  - beam-3 AP FP F
  - 2x beam-3 FP F FS
  - beam-3 F FS AS
  - fighter-bay
craft:
  - {fighters: standard}
stated: {npv: 500}
