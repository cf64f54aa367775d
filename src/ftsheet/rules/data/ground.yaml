# Bases and settlements, after Samuel Penn's Full Thrust pages.
kind: rules
construction:
  base_structure: ship_mass / 2
  base_structure_points: boxes
options:
  hardening-subtracts:
    name: Hardening subtracts
    summary: Each level of a base's hardening takes 10 off the multiplier of a nuclear missile's damage, instead of
      dividing it by 10.
    house: true
systems:
  ortillery:
    replaces: true
    variants:
      ground:
        name: Ortillery
        tags: [in-play]
        weapon: {roll: sum, range: 9, dice: 2, rerolls: false, armour: plain, firecon: own, bears: [F, FS, AS, A, AP, FP],
                 traits: [ignores-air]}
