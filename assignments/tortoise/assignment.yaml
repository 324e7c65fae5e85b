# The lists homework of CMU 15-112, with its Tortoise and its Timeline. The criteria and their marks are the course's;
# how a criterion's marks are shared among its checks is ours.
title: Tortoise
brief: |
  Write the five list functions of the starter file, and an animation that runs a Tortoise program one line at each
  Enter. Ten boxes and the arrow keys put commands into the program. Timeline is a bonus. Use no sets, dictionaries,
  itertools or turtle.
defines: [lookAndSay, inverseLookAndSay, bestScrabbleScore, runTortoiseAnimation]
template: starter.py

criteria:
  - id: saying
    title: Look and say
    marks: 15
    checks:
      - { id: lookAndSay, use: tortoise/lookAndSay, weight: 2 }
      - { id: inverseLookAndSay, use: tortoise/inverseLookAndSay }
  - id: running
    title: Running a Tortoise program
    marks: 25
    checks:
      - { id: tortoiseDraws, use: tortoise/tortoiseDraws, weight: 3 }
      - { id: tortoiseSteps, use: tortoise/tortoiseSteps }
      - { id: tortoiseListing, use: tortoise/tortoiseListing }
  - id: inserting
    title: Inserting commands
    marks: 15
    checks:
      - { id: tortoiseInserts, use: tortoise/tortoiseInserts }
  - id: repeats
    title: Removing repeats
    marks: 15
    checks:
      - { id: nondestructiveRemoveRepeats, use: tortoise/nondestructiveRemoveRepeats }
      - { id: destructiveRemoveRepeats, use: tortoise/destructiveRemoveRepeats }
  - id: scrabble
    title: Scrabble
    marks: 30
    checks:
      - { id: bestScrabbleScore, use: words/bestScrabbleScore }
  - { id: extra, title: An extra Tortoise feature, marks: 1, bonus: true, byEye: true }
  - id: timelineGame
    title: Timeline
    marks: 3
    bonus: true
    checks:
      - { id: timeline, use: timeline/timeline }

flags:
  - { id: runs, use: runs }
  - { id: bans, use: avoids, what: [sets, dictionaries, itertools, turtle] }
