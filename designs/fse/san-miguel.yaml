# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: San Miguel
type: Destroyer
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 34
hull: 10
armour: 2
thrust: 6
systems:
  - firecon
  - 2x pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
stated: {npv: 112}
