# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 1, by Jon Tuffley, (c) Ground Zero Games.
class: Assault Transport
type: Merchant
credit: Ground Zero Games
mass: 120
hull: 24
thrust: 2
systems:
  - firecon
  - screen-1
  - 2x pds
  - beam-1
  - hangar-20
  - troops-32
craft:
  - {shuttle: 5, count: 4}
stated: {npv: 337}
