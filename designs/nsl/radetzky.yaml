# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Radetzky
type: Escort Cruiser
faction: Neu Swabian League
credit: Ground Zero Games
mass: 58
hull: 17
armour: 6
thrust: 4
systems:
  - 2x firecon
  - 3x pds
  - adfc
  - 2x beam-1
  - beam-2 AP FP F
  - 2x beam-2 FP F FS
  - beam-2 F FS AS
stated: {npv: 195}
