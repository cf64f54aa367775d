# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Medium Freighter
type: Merchant
credit: Ground Zero Games
mass: 80
hull: 8
thrust: 2
systems:
  - pds
  - cargo-55
stated: {npv: 131}
