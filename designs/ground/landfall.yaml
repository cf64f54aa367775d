# yaml-language-server: $schema=../../schemas/settlement.schema.json
kind: settlement
class: Landfall
faction: Free Worlds
population: 10000
atmosphere: standard
