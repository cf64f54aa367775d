# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Light Freighter
type: Merchant
credit: Ground Zero Games
mass: 40
hull: 4
thrust: 2
systems:
  - pds
  - cargo-27
stated: {npv: 67}
