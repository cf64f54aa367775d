# yaml-language-server: $schema=../../schemas/design.schema.json
class: Hive
type: Gunboat Tender
faction: Free Worlds
description: Two groups ride outside on racks; the bay rearms the third.
mass: 80
hull: 20
thrust: 2
systems:
  - 2x firecon
  - 4x pds
  - screen-1
  - beam-2 FP F FS
  - 2x beam-1
  - 2x small-craft-rack
  - small-craft-bay
craft:
  - {design: wasp.yaml}
  - {design: picket.yaml}
  - {design: hornet.yaml}
