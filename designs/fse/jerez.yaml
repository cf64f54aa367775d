# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Jerez
type: Heavy Cruiser
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 88
hull: 26
thrust: 6
systems:
  - 2x firecon
  - 2x pds
  - 2x beam-1
  - beam-2 AP FP F
  - beam-2 all
  - beam-2 F FS AS
  - 2x sml FP F FS
  - magazine-8
stated: {npv: 293}
