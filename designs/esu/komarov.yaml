# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Komarov
type: Superdreadnought
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 220
hull: 88
thrust: 2
systems:
  - 3x firecon
  - screen-2
  - 4x pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
  - beam-3 AP FP F
  - 2x beam-3 FP F FS
  - beam-3 F FS AS
  - beam-4 FP F
  - beam-4 F FS
  - fighter-bay
craft:
  - {fighters: standard}
stated: {npv: 751}
