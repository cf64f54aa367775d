# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Ibiza
type: Frigate
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 18
hull: 5
thrust: 6
systems:
  - firecon
  - pds
  - 2x beam-1
  - 2x submunition F
stated: {npv: 61}
