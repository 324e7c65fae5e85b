# The four-piece jigsaw of QUT's IFB104, 2016. The criteria and their marks are the course's; how a criterion's marks
# are shared among its checks is ours.
title: Jigsaw
brief: |
  Write draw_attempt, which draws the pieces of your own four-piece jigsaw wherever a list puts them, and a symbol for
  a piece that is missing.
defines: draw_attempt
# Its data sets are the lists that are drawn, and its imports are the only ones allowed.
template: starter.py

criteria:
  - id: pieces
    title: Pieces
    marks: 4
    checks:
      - { id: size, use: jigsaw/size }
      - { id: tabs, use: jigsaw/tabs, partOf: size }
      - { id: distinct, use: jigsaw/distinct }
      - { id: interlock, use: jigsaw/interlock }
      - { id: fit, use: jigsaw/fit }
  - id: picture
    title: Picture
    marks: 4
    byEye: true
    checks:
      - { id: spans, use: jigsaw/spans }
  - id: relocating
    title: Relocating
    marks: 5
    checks:
      - { id: relocates, use: jigsaw/relocates, weight: 3 }
      - { id: attempts, use: jigsaw/attempts, weight: 2 }
  - id: solution
    title: Solution
    marks: 2
    checks:
      - { id: solution, use: jigsaw/solution }
  - { id: quality, title: Code quality, marks: 2, byEye: true }
  - id: partB
    title: Part B
    marks: 8
    checks:
      - { id: missing, use: jigsaw/missing }

flags:
  - { id: runs, use: runs, toItsEnd: true }
  - { id: authorship, use: jigsaw/authorship }
  - { id: imports, use: jigsaw/imports }
  - { id: dataSets, use: jigsaw/dataSets }
