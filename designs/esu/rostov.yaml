# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Rostov
type: Battledreadnought
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 138
hull: 55
thrust: 4
systems:
  - 3x firecon
  - screen-1
  - 3x pds
  - beam-1
  - beam-2 AP FP F
  - beam-2 FP F FS
  - beam-2 F FS AS
  - beam-3 AP FP F
  - beam-3 F FS AS
  - fighter-bay
craft:
  - {fighters: standard}
stated: {npv: 458}
