# The final project of Carleton's CS 111: any game, in a window or in text. The course names what is looked for; the
# marks are ours.
title: Final project
brief: |
  Write a game of your own choice. Make it fun, or make the computer smart, or both. Hand in a readme.txt that says what
  it is, how to run it, and what does not work yet.
prefers: [final3, final2, final]
template: starter.py

criteria:
  - id: running
    title: It runs
    marks: 10
    checks:
      - { id: plays, use: plays }
  - { id: correct, title: Correct, marks: 30, byEye: true, note: Does it do what its readme says? }
  - { id: organised, title: Organised, marks: 15, byEye: true, note: Does each function and class have one job? }
  - { id: documented, title: Documented, marks: 15, byEye: true, note: The readme and the comments. }
  - { id: style, title: Style, marks: 10, byEye: true, note: 'Names, layout and constants.' }
  - { id: ambition, title: Ambition, marks: 20, byEye: true, note: 'Is it fun, or is the computer smart?' }

flags:
  - { id: survives, use: survives }
  - { id: readme, use: includes, file: readme.txt }
