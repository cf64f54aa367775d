# yaml-language-server: $schema=../../schemas/small-craft.schema.json
kind: small-craft
class: Wasp
faction: Free Worlds
description: The plain beam gunboat.
slots: 2
group: 3
systems: [2x beam]
