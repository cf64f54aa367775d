# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Ehrenhold
type: Frigate
faction: Neu Swabian League
credit: Ground Zero Games
mass: 20
hull: 6
armour: 2
thrust: 4
systems:
  - firecon
  - pds
  - beam-2 AP FP F
  - beam-2 F FS AS
stated: {npv: 67}
