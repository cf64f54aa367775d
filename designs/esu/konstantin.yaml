# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Konstantin
type: Attack Carrier
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 240
hull: 72
thrust: 2
systems:
  - 2x firecon
  - screen-2
  - 6x pds
  - 2x beam-1
  - 2x beam-2 AP FP F
  - 2x beam-2 F FS AS
  - beam-3 AP FP F
  - 2x beam-3 FP F FS
  - beam-3 F FS AS
  - 6x fighter-bay
craft:
  - {fighters: standard, count: 6}
stated: {npv: 842}
