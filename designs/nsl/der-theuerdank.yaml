# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Der Theuerdank
type: Fighter Carrier
faction: Neu Swabian League
credit: Ground Zero Games
mass: 220
hull: 88
armour: 14
thrust: 2
systems:
  - 3x firecon
  - 6x pds
  - 2x beam-1
  - 3x beam-2 all
  - beam-3 AP FP F
  - beam-3 FP F FS
  - beam-3 F FS AS
  - 4x fighter-bay
craft:
  - {fighters: standard, count: 4}
stated: {npv: 737}
