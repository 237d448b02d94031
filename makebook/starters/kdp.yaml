x-starter:
  label: Large-print sudoku
  about: 96 puzzles, one to a page, easy on the eyes.
  shelf: To publish
  place: 120
  topical: "Large Print {topic} Sudoku"
  note: Add your name as the author before you publish.
  first: [author]
  unfit: [letter-booklet, a4-booklet]

title: Large Print Sudoku
subtitle: 96 puzzles, from easy to hard
# author: Your name
# copyright: © Your name. All rights reserved.
# isbn: 978-...          # your own, or the one that KDP gives you
theme: large-print       # kids, classic or large-print
page:
  size: 8.5x11           # 6x9 is the other favourite
  printer: kdp           # or lulu; either also gets a cover.pdf
  paper: white           # white or cream
cover:
  design: calm           # calm, numerals, classic, scene, or picture with an image
  badge: Easy to hard
  blurb: |
    Sudoku that is easy on the eyes.
    - One puzzle to a page, in big clear type with room for your notes
    - Each has exactly one solution and needs no guessing
# volume: 1              # on the title page, front and spine
# avoid: [output/volume-1/edition.json]   # in a series, repeat no puzzle

sections:
  - kind: sudoku
    count: 96
    difficulty: [easy, medium, hard]   # beginner, easy, medium, hard, expert; a list is a ramp
    per_page: 1
    answers_per_page: 4
