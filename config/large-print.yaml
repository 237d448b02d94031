# yaml-language-server: $schema=../makebook/makebook.schema.json
# Nothing in this book is set under 16 points, the answers included.

title: Large Print Puzzles
subtitle: Sudoku, mazes and knight’s tours that are easy on the eyes
author: The makebook Project
version: 2
seed: 16
theme: large-print
page:
  size: 8.5x11
  printer: lulu
cover:
  badge: Easy to medium

sections:
  - kind: sudoku
    count: 24
    difficulty: [beginner, easy, medium]

  - kind: maze
    count: 8
    difficulty: [easy, medium]

  - kind: knight
    count: 8
    difficulty: [easy, medium]
