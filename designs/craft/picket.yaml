# yaml-language-server: $schema=../../schemas/small-craft.schema.json
kind: small-craft
class: Picket Flight
faction: Free Worlds
description: Two beam boats that screen a torpedo boat.
group: [wasp.yaml, wasp.yaml, hornet.yaml]
