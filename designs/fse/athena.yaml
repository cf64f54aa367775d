# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Athena
type: Corvette
faction: Federal Stats Europa
credit: Ground Zero Games
mass: 14
hull: 4
thrust: 6
systems:
  - firecon
  - pds
  - 2x beam-1
  - submunition F
stated: {npv: 48}
