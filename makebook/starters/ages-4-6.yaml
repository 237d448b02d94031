x-starter:
  label: Ages 4 to 6
  about: Big mazes, dot-to-dots, counting and colouring.
  shelf: For children at home
  place: 10
  topical: "My First {topic} Puzzles"

title: My First Puzzles
subtitle: For ages 4 to 6
language: en             # en, es, fr, de, pt, ru or ta
theme: kids              # kids, classic or large-print
topic: animals           # animals, ocean, space, dinosaurs, vehicles, birthday, christmas or halloween
page:
  size: letter           # letter, a4, a5, half-letter, 6x9, 170x240mm ...

sections:
  - title: Mazes
    kind: maze
    count: 6
    difficulty: beginner   # beginner, easy, medium, hard, expert; a list is a ramp

  - title: Picture games
    count: 16
    difficulty: [beginner, easy]
    per_page: 1
    mix:                   # these take turns
      - {kind: dots}
      - {kind: colouring, style: numbers}   # or plain, or sums
      - {kind: count}
      - {kind: differences}

  - title: Picture mazes
    kind: maze
    count: 4
    difficulty: beginner
    shape: [heart, house, duck, apple]   # the shapes take turns

  - title: Picture sudoku
    kind: sudoku
    count: 8
    size: 4
    symbols: pictures      # or digits, or letters
    difficulty: beginner
    per_page: 2

  - title: Little knight
    kind: knight
    count: 4
    difficulty: beginner
    per_page: 2
