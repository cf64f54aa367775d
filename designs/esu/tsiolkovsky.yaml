# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Tsiolkovsky
type: Light Carrier
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 150
hull: 45
thrust: 4
systems:
  - 2x firecon
  - screen-1
  - 4x pds
  - 2x beam-1
  - beam-2 AP FP F
  - 2x beam-2 FP F FS
  - beam-2 F FS AS
  - 4x fighter-bay
craft:
  - {fighters: standard, count: 4}
stated: {npv: 512}
