x-starter:
  label: Ages 10 to 12
  about: Harder mazes, crosswords, sudoku and knight’s tours.
  shelf: For children at home
  place: 30
  topical: "{topic} Brain Stretchers"

title: Brain Stretchers
subtitle: For ages 10 to 12
# author: Your name
language: en             # en, es, fr, de, pt, ru or ta
theme: kids              # kids, classic or large-print
page:
  size: letter           # letter, a4, a5, half-letter, 6x9, 170x240mm ...

sections:
  - title: Mazes
    count: 9
    difficulty: [medium, hard]   # beginner, easy, medium, hard, expert; a list is a ramp
    mix:                   # these take turns
      - {kind: maze}
      - {kind: maze, grid: circle, ends: centre}
      - {kind: maze, grid: hex}

  - title: Sharp eyes
    kind: [dots, differences]
    count: 4
    difficulty: [hard, expert]
    per_page: 1

  - title: Word games
    kind: [wordsearch, crossword]
    count: 6
    difficulty: medium
    per_page: 1

  - title: Sudoku
    kind: sudoku
    count: 12
    difficulty: [beginner, easy, medium]
    hints: true            # adds a page of hints before the answers
    per_page: 2            # 1, 2, 4 or 6

  - title: Knight’s tours
    kind: knight
    count: 6
    difficulty: [easy, medium]
    per_page: 2
