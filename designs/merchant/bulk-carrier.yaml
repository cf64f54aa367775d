# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Bulk Carrier
type: Merchant
credit: Ground Zero Games
mass: 200
hull: 20
thrust: 1
systems:
  - pds
  - cargo-149
stated: {npv: 303}
