x-starter:
  label: 1000 sudoku
  about: A thick book in four levels, with every answer.
  shelf: To publish
  place: 130
  topical: "1000 {topic} Sudoku"
  note: Add your name as the author before you publish.
  first: [author]
  unfit: [letter-booklet, a4-booklet]

title: 1000 Sudoku
subtitle: From easy to expert, with every answer
# author: Your name
# copyright: © Your name. All rights reserved.
theme: classic           # kids, classic or large-print
page:
  size: 8.5x11
  printer: kdp           # or lulu; either also gets a cover.pdf
cover:
  design: numerals       # numerals, calm, classic, scene, or picture with an image
  badge: Four levels
# volume: 1              # on the title page, front and spine
# avoid: [output/volume-1/edition.json]   # in a series, repeat no puzzle

sections:
  - kind: sudoku
    difficulty: {easy: 300, medium: 300, hard: 240, expert: 160}   # how many of each
    per_page: 6
    answers_per_page: 20
