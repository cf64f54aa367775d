# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Petrograd
type: Battleship
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 116
hull: 46
thrust: 4
systems:
  - 3x firecon
  - screen-1
  - 3x pds
  - 3x beam-1
  - beam-2 AP FP F
  - 2x beam-2 FP F FS
  - beam-2 F FS AS
  - 2x beam-3 FP F FS
stated: {npv: 386}
