x-starter:
  label: Ages 7 to 9
  about: Mazes, picture games, word games and small sudoku.
  shelf: For children at home
  place: 20
  topical: "My {topic} Puzzle Book"

title: My Puzzle Book
subtitle: For ages 7 to 9
# author: Your name
language: en             # en, es, fr, de, pt, ru or ta
theme: kids              # kids, classic or large-print
topic: space             # animals, ocean, space, dinosaurs, vehicles, birthday, christmas or halloween
page:
  size: letter           # letter, a4, a5, half-letter, 6x9, 170x240mm ...

sections:
  - title: Mazes
    kind: maze
    count: 6
    difficulty: [easy, medium]   # beginner, easy, medium, hard, expert; a list is a ramp

  - title: Picture mazes
    kind: maze
    count: 4
    shape: story           # the topic's outlines; or a list such as [rocket, star]

  - title: Picture games
    count: 8
    difficulty: medium
    per_page: 1
    mix:                   # these take turns
      - {kind: dots, labels: twos}          # ones, twos, fives, tens or letters
      - {kind: colouring, style: sums}
      - {kind: count}
      - {kind: differences}

  - title: Word games
    kind: [wordsearch, crossword]   # from the topic; or add your own under words
    count: 4
    per_page: 1

  - title: Sudoku
    kind: sudoku
    count: 12
    size: 6                # 4, 6, 8, 9, 12 or 16
    difficulty: [beginner, easy]
    per_page: 2            # 1, 2, 4 or 6

  - title: Knight’s tours
    kind: knight
    count: 6
    difficulty: [beginner, easy]
    per_page: 2
