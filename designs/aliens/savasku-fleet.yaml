# yaml-language-server: $schema=../../schemas/fleet.schema.json
kind: fleet
name: Sa'Vasku Squadron
faction: Sa'Vasku
description: A battleship and its escorts, for a game of 1,500 points.
limit: 1500
ships:
  - savasku/ann-var-teth
  - savasku/shyy-tha-var
  - savasku/var-thee-sha
  - savasku/var-arr-sha
  - 2x savasku/fo-vur-ath
  - 2x savasku/fo-kiir-tha
