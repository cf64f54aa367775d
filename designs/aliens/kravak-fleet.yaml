# yaml-language-server: $schema=../../schemas/fleet.schema.json
kind: fleet
name: Kra'Vak Squadron
faction: Kra'Vak
description: A battleship and its escorts, for a game of 1,500 points.
limit: 1500
ships:
  - kravak/ko-vol
  - kravak/va-dok
  - kravak/vo-bok
  - kravak/di-tok
  - 2x kravak/da-kak
  - kravak/lu-dak
