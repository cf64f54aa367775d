# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Nanuchka II
type: Corvette
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 14
hull: 4
thrust: 6
systems:
  - firecon
  - pds
  - beam-1
  - beam-2 FP F FS
stated: {npv: 48}
