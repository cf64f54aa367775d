# yaml-language-server: $schema=../../schemas/small-craft.schema.json
kind: small-craft
class: Mantis
faction: Free Worlds
description: A long-range strike craft that needs no carrier.
slots: 5
group: 2
systems: [rocket-pod, beam, pds]
modifications: [ftl, long-range-2]
