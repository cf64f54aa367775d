# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Maximilian
type: Battlecruiser
faction: Neu Swabian League
credit: Ground Zero Games
mass: 100
hull: 30
armour: 10
thrust: 4
systems:
  - 3x firecon
  - 3x pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
  - beam-3 AP FP F
  - beam-3 FP F FS
  - beam-3 F FS AS
stated: {npv: 333}
