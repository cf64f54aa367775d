# yaml-language-server: $schema=../../schemas/small-craft.schema.json
kind: small-craft
class: Hornet
faction: Free Worlds
description: A fast, screened torpedo boat with one shot.
slots: 2
group: 3
systems: [pulse-torpedo]
modifications: [heavy, fast]
