# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Valley Forge
type: Superdreadnought
faction: New Anglian Confederation
credit: Ground Zero Games
mass: 190
hull: 57
armour: 7
thrust: 4
systems:
  - 3x firecon
  - screen-1
  - 4x pds
  - 2x beam-1
  - 2x beam-2 all
  - beam-3 AP FP F
  - beam-3 FP F FS
  - beam-3 F FS AS
  - 2x pulse-torpedo F
  - 2x fighter-bay
craft:
  - {fighters: standard, count: 2}
stated: {npv: 642}
