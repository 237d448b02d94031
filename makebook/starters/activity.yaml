x-starter:
  label: Activity book
  about: 60 picture puzzles for ages 5 to 8, with a cover.
  shelf: To publish
  place: 110
  topical: "{topic} Activity Book"
  note: Add your name as the author before you publish.
  first: [author]
  unfit: [letter-booklet, a4-booklet]
  needs_topic: true

title: Activity Book
subtitle: Mazes, dot-to-dot, colouring, word games and more
# author: Your name
# copyright: © Your name. All rights reserved.
theme: kids              # kids, classic or large-print
topic: animals           # animals, ocean, space, dinosaurs, vehicles, birthday, christmas or halloween
page:
  size: 8.5x11           # in black ink, the pictures are there to be coloured in
  printer: kdp           # or lulu; either also gets a cover.pdf
cover:
  design: scene          # calm, numerals, classic, scene, or picture with an image
  badge: Ages 5–8
  blurb: |
    Sharpen your pencils: there is something new on every page!
    - Mazes, dot-to-dots and pictures to colour
    - Counting and spot the difference
    - Word searches and picture sudoku

sections:
  - title: Off we go
    count: 24
    per_page: 1
    difficulty: [beginner, easy]   # beginner, easy, medium, hard, expert; a list is a ramp
    mix: [maze, dots, colouring, count, differences, wordsearch]   # these take turns

  - title: Picture sudoku
    kind: sudoku
    size: 4
    symbols: pictures      # or digits, or letters
    count: 12
    difficulty: [beginner, easy]
    per_page: 2

  - title: The big adventure
    count: 20
    per_page: 1
    difficulty: [easy, medium]
    mix:
      - {kind: maze, shape: story, size: fit}
      - {kind: dots}
      - {kind: colouring, style: numbers}   # or plain, or sums
      - {kind: count}
      - {kind: differences}

  - title: Bigger sudoku
    kind: sudoku
    size: 6
    symbols: pictures
    count: 4
    difficulty: [beginner, easy]
    per_page: 2
