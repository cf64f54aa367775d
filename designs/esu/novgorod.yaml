# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Novgorod
type: Frigate
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 22
hull: 7
thrust: 6
systems:
  - firecon
  - pds
  - 2x beam-1
  - beam-2 FP F FS
stated: {npv: 73}
