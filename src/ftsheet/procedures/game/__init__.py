"""Keep a battle's damage in a file.

Give the file to `resolve`, `render`, `book` and `serve` with {game}. If the variable FTSHEET_GAME names it,
`resolve` needs no {game}, and these commands need no FILE.

Examples:
  ftsheet game new battle.game examples/home-fleet esu/rostov
  ftsheet resolve --game battle.game --from rostov --range 14 --target CE1 --roll
  ftsheet game status battle.game
  ftsheet game end-turn battle.game
"""
