# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Kronprinz Wilhelm
type: Light Cruiser
faction: Neu Swabian League
credit: Ground Zero Games
mass: 48
hull: 14
armour: 5
thrust: 4
systems:
  - firecon
  - 3x pds
  - adfc
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 FP F FS
  - beam-2 F FS AS
stated: {npv: 161}
