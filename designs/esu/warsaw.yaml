# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Warsaw
type: Destroyer
faction: Eurasian Solar Union
credit: Ground Zero Games
mass: 28
hull: 8
armour: 3
thrust: 4
systems:
  - firecon
  - pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
stated: {npv: 93}
