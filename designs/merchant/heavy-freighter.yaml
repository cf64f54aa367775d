# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Heavy Freighter
type: Merchant
credit: Ground Zero Games
mass: 120
hull: 12
thrust: 2
systems:
  - pds
  - cargo-83
stated: {npv: 195}
