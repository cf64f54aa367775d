# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Tacoma
type: Heavy Frigate
faction: New Anglian Confederation
credit: Ground Zero Games
mass: 24
hull: 7
thrust: 6
systems:
  - firecon
  - pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
stated: {npv: 81}
