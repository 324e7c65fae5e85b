title: Stars
defines: draw_star # A student's submission is their file that defines this.
model: solution.py # Your own answer.
template: starter.py # What students are given.
python: 3

criteria:
  - id: star
    title: One star
    marks: 4
    checks:
      - id: anySize
        likeModel: picture # Or returns, or prints.
        cases: # They earn marks in proportion.
          - call: 'draw_star(50)'
          - call: 'draw_star(120)'

  - id: corners
    title: Counting corners
    marks: 2
    checks:
      - id: counts
        cases: # Python is always in quotes.
          - { call: 'corners([5, 6])', returns: '[10, 12]' }
          - { call: 'corners([])', returns: '[]' }

  - id: sky
    title: The sky
    marks: 2
    checks:
      - { id: count, python: draws_that_many_stars } # A function of checks.py.

  - { id: art, title: Artwork, marks: 2, byEye: true }

flags: # These cost nothing, and tell you what to look at.
  - { id: runs, use: runs }
  - { id: bans, use: avoids, what: [recursion] }
