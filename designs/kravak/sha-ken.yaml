# yaml-language-server: $schema=../../schemas/design.schema.json
# From Full Thrust Fleet Book 2, by Jon Tuffley, (c) Ground Zero Games.
class: Sha'Ken
type: Merchant
faction: Kra'Vak
credit: Ground Zero Games
mass: 40
hull: 10
thrust: 2A
systems:
  - firecon
  - scattergun
  - k-gun-1
  - cargo-18
stated: {npv: 97}
