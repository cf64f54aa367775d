# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Maria Von Burgund
type: Battleship
faction: Neu Swabian League
credit: Ground Zero Games
mass: 120
hull: 36
armour: 10
thrust: 2
systems:
  - 4x firecon
  - 4x pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
  - 2x beam-3 AP FP F
  - beam-3 FP F FS
  - 2x beam-3 F FS AS
  - pulse-torpedo FP F FS
stated: {npv: 414}
