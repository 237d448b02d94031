title: Big Puzzle Fun
subtitle: Mazes, sudoku and knight’s tours for ages 6 to 9
language: en
seed: 2026
theme: kids
page:
  size: letter
  printer: home
sections:
  - title: First mazes
    kind: maze
    count: 4
    difficulty: [beginner, easy]
  - title: Picture mazes
    kind: maze
    count: 6
    difficulty: [easy, medium]
    shape: [heart, house, rocket, cat, butterfly, tree]
  - title: Round and round
    kind: maze
    count: 2
    difficulty: medium
    grid: circle
    ends: centre
  - title: Shape sudoku
    kind: sudoku
    count: 4
    size: 4
    symbols: pictures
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
    style: words
    words:
      - You are a puzzle champion!
      - Every great solver started small.
    difficulty: easy
    per_page: 1
