# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Minerva
type: Frigate
faction: New Anglian Confederation
credit: Ground Zero Games
mass: 18
hull: 5
thrust: 6
systems:
  - firecon
  - pds
  - 2x beam-1
  - beam-2 FP F FS
stated: {npv: 61}
