# yaml-language-server: $schema=../../schemas/fleet.schema.json
kind: fleet
name: Meridian Expedition
faction: Meridian Compact
description: A small fleet that shows what Project Continuum adds.
ships:
  - {design: rookery.yaml, name: High Eyrie}
  - {design: narwhal.yaml, name: Long Reach}
  - {design: pangolin.yaml, name: Patience}
  - {design: nightjar.yaml, name: Dusk}
  - {design: stiletto.yaml, names: [Thorn, Briar]}
