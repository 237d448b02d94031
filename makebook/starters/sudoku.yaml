x-starter:
  label: Sudoku
  about: 48 puzzles from easy to expert, with hints.
  shelf: For grown-ups
  place: 80
  topical: "{topic} Sudoku"
  unfit: [lulu-large]

title: Sudoku
subtitle: From easy to expert
# author: Your name
theme: classic           # kids, classic or large-print
page:
  size: letter           # letter, a4, a5, half-letter, 6x9, 170x240mm ...

sections:
  - kind: sudoku
    count: 48
    difficulty: [easy, medium, hard, expert]   # beginner, easy, medium, hard, expert; a list is a ramp
    size: 9                # 4, 6, 8, 9, 12 or 16
    variant: classic       # classic, diagonal, jigsaw or killer
    hints: true            # adds pages of hints before the answers
    per_page: 4            # 1, 2, 4 or 6
    answers_per_page: 12
