# yaml-language-server: $schema=../../schemas/base.schema.json
kind: base
class: Outpost
faction: Free Worlds
description: A fighter field on an airless moon, where a screen can work.
mass: 44
armour: 4
gravity_thrust: 1
systems: [firecon, 2x pds, screen-1, beam-2 all, fighter-bay]
craft: [{fighters: interceptor}]
