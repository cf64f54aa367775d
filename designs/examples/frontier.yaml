# yaml-language-server: $schema=../../schemas/fleet.schema.json
kind: fleet
name: Frontier Garrison
description: One of every kind of design. The hardpoint ship belongs to a different game, and has no price.
ships:
  - {design: craft/hive, name: Apiary}
  - {design: ground/bastion, name: Fort Resolve}
  - ground/landfall
  - {design: hardpoint/kestrel, name: Long Odds}
