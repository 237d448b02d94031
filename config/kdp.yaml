# yaml-language-server: $schema=../makebook/makebook.schema.json
# A 6x9 paperback. Upload kdp.pdf and kdp/cover.pdf to KDP as they are.

title: The Weekend Puzzler
subtitle: Sudoku, mazes and knight’s tours for slow mornings
author: The makebook Project
copyright: © 2026 The makebook Project. All rights reserved.
# isbn: 978-...            # yours, or the one that KDP gives you
dedication: For everyone who does them in pen.
introduction: |
  There are three sorts of puzzle in this book, and none of them needs luck. Each has one answer, and you can reach it by reasoning alone.
  The five marks above a puzzle show its level. They measure the hardest step that you will need, not the number of empty squares, so a sparse grid may be gentler than it looks.
  If a sudoku will not budge, turn to the hints before you turn to the answers.
version: 2
seed: weekend-1
theme: classic
page:
  size: 6x9
  printer: kdp               # sets the margins and the gutter, and adds the cover
  paper: cream               # the spine depends on it
  ink: black
cover:
  design: classic            # or numerals, calm, scene or picture
  badge: Easy to expert
  blurb: |
    Put the kettle on. Here are a hundred puzzles for unhurried mornings.
    - Classic sudoku, and three of its cousins
    - Mazes that play fair
    - The old chessboard riddle of the knight’s tour
    Every one is graded, and has exactly one answer.

sections:
  - title: Classic sudoku
    kind: sudoku
    count: 40
    difficulty: [easy, medium, hard, expert]
    hints: true
    per_page: 1

  - title: Sudoku with a twist
    count: 18
    difficulty: [easy, medium, hard]
    per_page: 1
    answers_per_page: 4
    mix:                     # these take turns
      - {kind: sudoku, variant: diagonal}
      - {kind: sudoku, variant: jigsaw}
      - {kind: sudoku, variant: killer}

  - title: Mazes
    count: 24
    difficulty: [medium, hard]
    mix:
      - {kind: maze}
      - {kind: maze, grid: circle, ends: centre}
      - {kind: maze, grid: hex}

  - title: Knight’s tours
    kind: knight
    count: 18
    difficulty: [easy, medium, hard]
    per_page: 2
