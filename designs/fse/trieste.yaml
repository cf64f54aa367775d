# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Trieste
type: Super Destroyer
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 42
hull: 13
thrust: 6
systems:
  - firecon
  - pds
  - beam-1
  - beam-2 FP F FS
  - sml FP F FS
  - magazine-4
stated: {npv: 139}
