# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Starliner
type: Merchant
credit: Ground Zero Games
mass: 120
hull: 12
thrust: 2
systems:
  - firecon
  - 2x pds
  - beam-1
  - passengers-80
stated: {npv: 205}
