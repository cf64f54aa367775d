# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Mistral
type: Scoutship
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 8
hull: 2
thrust: 6
systems:
  - firecon
  - 2x beam-1
stated: {npv: 28}
