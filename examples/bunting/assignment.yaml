title: Bunting
brief: |
  1. flags_for(length, width) returns how many whole flags fit on a string.
  2. draw_flag(size, colour) draws a filled triangle, point down, whose top edge runs right from the turtle.
  3. draw_bunting(colours) draws a row of separate flags of one shape, in those colours, across the window.
     The shape is your own.
  4. When the program runs, Space hangs one more flag, and the window says how many: "Flags: 3".
defines: [flags_for, draw_flag, draw_bunting]
model: solution.py
template: starter.py
python: 3

criteria:
  - id: counting
    title: Counting flags
    marks: 4
    checks:
      - id: counts
        title: flags_for gives the whole flags that fit
        cases:
          - { call: 'flags_for(100, 20)', returns: '5' }
          - { call: 'flags_for(110, 20)', returns: '5' }
          - { call: 'flags_for(119, 20)', returns: '5' }
          - { call: 'flags_for(10, 20)', returns: '0' }

  - id: flag
    title: One flag
    marks: 4
    checks:
      - id: anySize
        likeModel: picture
        cases:
          - call: "draw_flag(100, 'red')"
          - call: "draw_flag(160, 'navy')"

  - id: row
    title: The bunting
    marks: 6
    checks:
      - id: colours
        python: one_flag_for_each_colour
        weight: 2
        cases:
          - args: "['red', 'gold', 'blue']"
          - args: "['green', 'red', 'red', 'purple', 'orange']"
      - { id: alike, python: flags_have_one_shape, needs: [colours] }
      - { id: inside, python: twelve_flags_fit_the_window, hidden: true, weight: 3 }

  - id: keys
    title: Hanging flags
    marks: 3
    checks:
      - id: space
        title: Space hangs a flag, and the window counts them
        cases:
          - { do: 'key space', shows: 'Flags: 1' }
          - { do: 'key space 3', shows: 'Flags: 3' }

  - { id: style, title: Names and comments, marks: 3, byEye: true }

flags:
  - { id: runs, use: runs }
  - { id: bans, use: avoids, what: [recursion, math] }
  - { id: kept, use: keepsTemplate }
