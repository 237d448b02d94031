x-starter:
  label: Variety puzzles
  about: Nine kinds of puzzle, each with its rules.
  shelf: To publish
  place: 140
  topical: "{topic} Variety Puzzles"
  note: Add your name as the author before you publish.
  first: [author]

title: Variety Puzzles
subtitle: Numbers, words, pictures and paths
# author: Your name
# copyright: © Your name. All rights reserved.
theme: classic           # kids, classic or large-print
page:
  size: 6x9              # 8.5x11 is the other favourite
  printer: kdp           # or lulu; either also gets a cover.pdf
cover:
  design: classic        # calm, numerals, classic, scene, or picture with an image
  badge: Easy to medium
  blurb: |
    A different puzzle for every mood.
    - Nine kinds, each with its rules and a worked example
    - Every answer at the back

# Delete a line to leave a kind out, or raise its count for a longer book.
# The levels are beginner, easy, medium, hard and expert; a list is a ramp.
sections:
  - {kind: sudoku, count: 4, difficulty: [easy, medium]}
  - {kind: wordsearch, count: 4, difficulty: [easy, medium]}
  - {kind: kakuro, count: 4, difficulty: [easy, medium]}
  - {kind: maze, count: 4, difficulty: [easy, medium]}
  - {kind: calcudoku, count: 4, difficulty: [easy, medium]}
  - {kind: crossword, count: 4, difficulty: [easy, medium]}
  - {kind: nonogram, count: 4, difficulty: [easy, medium]}
  - {kind: futoshiki, count: 4, difficulty: [easy, medium]}
  - {kind: knight, count: 4, difficulty: [easy, medium]}
