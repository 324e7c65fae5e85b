# Tetris, by the tutorial of CMU 15-112. The criteria follow its steps; their marks are ours.
title: Tetris
brief: |
  Write Tetris on a tkinter canvas, with a board of 15 rows and 10 columns. The arrow keys move the falling piece, and
  Up turns it to the left. Removing n rows at once scores n squared, and r starts a new game. Keep to the functions of
  the starter file, and use no recursion, sets or dictionaries.
defines: [playTetris, drawBoard, newFallingPiece, moveFallingPiece]
template: starter.py

criteria:
  - id: board
    title: The board
    marks: 10
    checks:
      - { id: board, use: tetris/board }
  - id: pieces
    title: The falling piece
    marks: 15
    checks:
      - { id: pieces, use: tetris/pieces }
  - id: moving
    title: Moving
    marks: 15
    checks:
      - { id: moves, use: tetris/moves }
  - id: turning
    title: Turning
    marks: 20
    checks:
      - { id: rotates, use: tetris/rotates }
  - id: dropping
    title: Dropping and the end
    marks: 25
    checks:
      - { id: falls, use: tetris/falls, weight: 12 }
      - { id: gameOver, use: tetris/gameOver, weight: 8 }
      - { id: restart, use: tetris/restart, weight: 5 }
  - id: rows
    title: Full rows and the score
    marks: 15
    checks:
      - { id: clears, use: tetris/clears, weight: 9 }
      - { id: score, use: tetris/score, weight: 6 }

flags:
  - { id: runs, use: runs }
  - { id: design, use: tetris/design }
  - { id: bans, use: avoids, what: [recursion, sets, dictionaries] }
