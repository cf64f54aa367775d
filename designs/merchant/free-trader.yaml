# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Free Trader
type: Merchant
credit: Ground Zero Games
mass: 20
hull: 4
thrust: 4
systems:
  - firecon
  - beam-1
  - cargo-8
stated: {npv: 47}
