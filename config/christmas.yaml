# yaml-language-server: $schema=../makebook/makebook.schema.json
# A 100-page, 8.5x11 activity book for KDP. In black ink its pictures are there to be coloured in.

title: Christmas Activity Book
subtitle: Mazes, dot-to-dot, colouring, word games and more
author: The makebook Project
version: 2
seed: north-pole
topic: christmas           # animals, ocean, space, dinosaurs, vehicles, birthday, christmas or halloween
page: {size: 8.5x11, printer: kdp}
cover:
  badge: Ages 5–8
  blurb: |
    Santa has lost his way, and only you can help!
    - Mazes, dot-to-dots and pictures to colour
    - Counting and spot the difference
    - Word searches, picture crosswords and picture sudoku

sections:
  - title: Santa’s workshop
    count: 24
    per_page: 1
    difficulty: [beginner, easy]
    mix: [maze, dots, colouring, count, differences, wordsearch]   # these take turns
  - {title: Picture sudoku, kind: sudoku, size: 4, symbols: pictures, count: 12, per_page: 2, difficulty: [beginner, easy]}
  - title: Sleigh ride
    count: 24
    per_page: 1
    difficulty: [easy, medium]
    mix: [{kind: maze, shape: story}, dots, {kind: colouring, style: numbers}, count, differences, {kind: crossword, difficulty: [beginner, easy]}]
  - {title: Bigger sudoku, kind: sudoku, size: 6, symbols: pictures, count: 4, per_page: 2, difficulty: [beginner, easy]}
  - title: Christmas Eve
    count: 16
    per_page: 1
    mix: [{kind: maze, weave: true}, {kind: dots, difficulty: hard}, {kind: colouring, style: sums}, {kind: wordsearch, words: {
      Winter: [snow, frost, icicle, scarf, sledge, skates, boots, gloves], Treats: [pie, cake, cookie, cocoa, candy, orange, nuts, pudding],
      Toys: [doll, train, teddy, drum, robot, puzzle, kite, blocks], Party: [games, music, family, crown, dance, lights, friends, carols]}}]
