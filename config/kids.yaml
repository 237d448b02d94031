# yaml-language-server: $schema=../makebook/makebook.schema.json
# A first puzzle book, for ages 6 to 9. Build it with:  makebook config/kids.yaml
# Copy this file and change anything; docs/keys.md lists every key.

title: Big Puzzle Fun
subtitle: Mazes, sudoku, knight’s tours and more for ages 6 to 9
language: en             # en, es, fr, de, pt, ru or ta
version: 2               # the way of making puzzles; keep it once the book is printed
seed: 2026               # the same seed always gives the same puzzles
theme: kids              # kids, classic or large-print
topic: animals           # animals, ocean, space, dinosaurs, vehicles, birthday, christmas or halloween
page:
  size: letter           # letter, a4, a5, 6x9, 170x240mm ...
  printer: home          # home, kdp or lulu

sections:
  - title: First mazes
    kind: maze
    count: 4
    difficulty: [beginner, easy]   # a list is a ramp: the puzzles get harder as you go

  - title: Picture mazes
    kind: maze
    count: 6
    difficulty: [easy, medium]
    shape: story           # the topic's outlines; or a list such as [heart, rocket, whale]

  - title: Round and round
    kind: maze
    count: 2
    difficulty: medium
    grid: circle           # square, hex, triangle or circle
    ends: centre

  - title: Picture games
    count: 4
    per_page: 1
    mix:                   # these take turns
      - {kind: dots, difficulty: medium}
      - {kind: colouring, style: sums}
      - {kind: count}
      - {kind: differences}

  - title: Picture sudoku
    kind: sudoku
    count: 4
    size: 4
    symbols: pictures      # digits, letters, pictures or a word of your own
    difficulty: beginner
    per_page: 4

  - title: Little sudoku
    kind: sudoku
    count: 4
    size: 4
    difficulty: easy
    per_page: 4

  - title: Bigger sudoku
    kind: sudoku
    count: 8
    size: 6
    difficulty: [beginner, easy]
    per_page: 2

  - title: Giant sudoku
    kind: sudoku
    count: 2
    size: 9
    difficulty: [beginner, easy]
    per_page: 1

  - title: The hopping knight
    kind: knight
    count: 8
    difficulty: [beginner, beginner, easy, medium]
    per_page: 2

  - title: Secret messages
    kind: knight
    style: words           # the knight spells out your sentence
    words:
      - You are a puzzle champion!
      - Every great solver started small.
    difficulty: easy
    per_page: 1
