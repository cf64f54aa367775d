# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Suffren
type: Light Cruiser
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 54
hull: 16
thrust: 6
systems:
  - 2x firecon
  - 2x pds
  - beam-2 AP FP F
  - beam-2 F FS AS
  - sml FP F FS
  - magazine-6
stated: {npv: 181}
