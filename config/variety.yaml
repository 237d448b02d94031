# yaml-language-server: $schema=../makebook/makebook.schema.json
# A 6x9 paperback of every kind for adults. Upload variety.pdf and variety/cover.pdf to KDP.

title: The Puzzle Cabinet
subtitle: Ten kinds of number, word and picture puzzle
author: The makebook Project
copyright: © 2026 The makebook Project. All rights reserved.
introduction: |
  Each drawer of this cabinet holds a different puzzle. Open them in any order: every kind has its rules and a worked example, so you need not have met it before.
  Each section starts gently and grows harder, and the five marks above a puzzle show its level. The logic puzzles have exactly one answer, and none of them needs a guess.
version: 2
seed: cabinet-1
theme: classic
page:
  size: 6x9
  printer: kdp
  paper: cream
  ink: black
cover:
  design: classic
  badge: Easy to expert
  blurb: |
    A different puzzle for every mood.
    - Sudoku, killer sudoku, kakuro, calcudoku and futoshiki
    - Nonograms that hide a picture
    - Word searches and crosswords
    - Mazes and knight’s tours
    With worked examples, and every answer at the back.

sections:
  - {kind: sudoku, count: 18, difficulty: [easy, medium, hard], per_page: 2}
  - {kind: calcudoku, difficulty: {easy: 4, medium: 4, hard: 2, expert: 2}, per_page: 2}
  - {kind: maze, count: 10, difficulty: [medium, hard]}
  - kind: wordsearch
    lists: [teatime, railways, songbirds, spices, sailing, orchestra, antiques, paris, gems, jazz]
    difficulty: [easy, medium, hard]
    per_page: 1
  - {kind: kakuro, size: 9x12, difficulty: {easy: 4, medium: 4, hard: 2, expert: 2}}
  - kind: crossword
    lists: [kitchen, weather, music, transport, landscape, jobs]
    difficulty: [medium, hard]
    per_page: 1
  - {kind: nonogram, title: Nonograms, count: 8, difficulty: [easy, medium, hard], per_page: 1}
  - {kind: futoshiki, difficulty: {easy: 4, medium: 4, hard: 2, expert: 2}, per_page: 2}
  - {kind: knight, count: 6, difficulty: [easy, medium, hard], per_page: 2}
  - {kind: sudoku, variant: killer, count: 6, difficulty: [easy, medium], per_page: 1}
