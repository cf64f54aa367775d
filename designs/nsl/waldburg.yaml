# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Waldburg
type: Destroyer
faction: Neu Swabian League
credit: Ground Zero Games
mass: 30
hull: 9
armour: 3
thrust: 4
systems:
  - firecon
  - 2x pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
stated: {npv: 100}
