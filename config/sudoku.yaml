# yaml-language-server: $schema=../makebook/makebook.schema.json
# Two hundred classic sudoku. Each is graded by the hardest step that a person needs.

title: 200 Sudoku
subtitle: From your first grid to chains of logic, with a hint for every puzzle
version: 2
seed: 200
theme: classic
page:
  size: a4

sections:
  - kind: sudoku
    count: 200
    difficulty: [beginner, easy, medium, hard, expert]   # forty of each, rising by rating
    hints: true
    per_page: 4
    answers_per_page: 12
