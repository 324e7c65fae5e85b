title: A player for tic-tac-toe
brief: |
  Write move(view), which returns the square to take, from 0 to 8.
  It should win 70% of its games against the easy computer, and lose at most 5% against the hard one.
defines: move
model: solution.py
template: starter.py
python: 3

criteria:
  - id: attack
    title: Winning
    marks: 8
    checks:
      - id: beatsEasy
        title: It wins 70% against the easy computer
        use: player/tic-tac-toe
        level: easy
        wins: 70%

  - id: defence
    title: Not losing
    marks: 8
    checks:
      - id: holdsHard
        title: It loses at most 5% against the hard computer
        use: player/tic-tac-toe
        level: hard
        losesAtMost: 5%

  - { id: style, title: Names and comments, marks: 4, byEye: true }
