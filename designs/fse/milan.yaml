# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Milan
type: Escort Cruiser
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 62
hull: 19
thrust: 6
systems:
  - 2x firecon
  - 2x pds
  - beam-1
  - beam-2 AP FP F
  - beam-2 F FS AS
  - sml FP F FS
  - magazine-6
stated: {npv: 206}
