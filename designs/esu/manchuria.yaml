# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Manchuria
type: Battlecruiser
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 94
hull: 38
thrust: 4
systems:
  - 2x firecon
  - screen-1
  - 2x pds
  - beam-1
  - beam-2 AP FP F
  - beam-2 FP F FS
  - beam-2 F FS AS
  - 2x beam-3 FP F FS
stated: {npv: 312}
