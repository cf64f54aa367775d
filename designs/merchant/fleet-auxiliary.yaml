# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Fleet Auxiliary
type: Merchant
credit: Ground Zero Games
mass: 100
hull: 20
thrust: 2
systems:
  - firecon
  - 2x pds
  - beam-1
  - cargo-56
stated: {npv: 193}
