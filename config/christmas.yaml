# yaml-language-server: $schema=../makebook/makebook.schema.json
# An illustrated 8.5x11 paperback for KDP. In black ink its pictures are there to be coloured in.

title: Christmas Puzzles
subtitle: Mazes, picture sudoku and secret messages
author: The makebook Project
version: 2
seed: north-pole
topic: christmas           # animals, ocean, space, dinosaurs, vehicles, birthday, christmas or halloween
page: {size: 8.5x11, printer: kdp}
cover:
  badge: Ages 5–8
  blurb: |
    Santa has lost his way, and only you can help!
    - Mazes in the shape of trees, bells and snowmen
    - Picture sudoku and secret messages
    - Pictures to colour in on every page

sections:
  - {title: First mazes, kind: maze, count: 6, difficulty: [beginner, easy]}
  - {title: Picture mazes, kind: maze, shape: story, count: 8, difficulty: {easy: 7, medium: 1}}
  - {title: Over and under, kind: maze, weave: true, count: 2}
  - {title: Word mazes, kind: maze, text: [Snow, Ho ho ho]}
  - {title: Picture sudoku, kind: sudoku, size: 4, symbols: pictures, count: 8, per_page: 4}
  - {title: Bigger sudoku, kind: sudoku, size: 6, symbols: pictures, count: 4, per_page: 2}
  - {title: Reindeer jumps, kind: knight, count: 4, difficulty: beginner, per_page: 2}
  - title: Secret messages
    kind: knight
    words: [Santa is on his way!, Merry Christmas to you!]
    difficulty: beginner
