# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Huron
type: Light Cruiser
faction: New Anglian Confederation
credit: Ground Zero Games
mass: 50
hull: 15
thrust: 6
systems:
  - 2x firecon
  - screen-1
  - 2x pds
  - 2x beam-1
  - beam-2 FP F FS
  - beam-2 AP FP F
  - beam-2 F FS AS
stated: {npv: 167}
