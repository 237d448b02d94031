# yaml-language-server: $schema=../makebook/makebook.schema.json
# A small book in Russian, to print on A4, fold and staple (russian/booklet.pdf).

title: Весёлые головоломки
subtitle: Лабиринты, судоку и ход конём
language: ru
version: 2
seed: ёжик
theme: kids
page:
  size: a5
  booklet: true

sections:
  - {kind: maze, count: 4, difficulty: [beginner, easy]}
  - {title: Лабиринт-слово, kind: maze, text: Ура}
  - {kind: sudoku, count: 6, size: 6, difficulty: [beginner, easy], per_page: 2, hints: true}
  - {title: Судоку из букв, kind: sudoku, count: 2, size: 4, symbols: зима, per_page: 2}
  - {kind: knight, count: 2, difficulty: beginner, per_page: 2}
  - {title: Тайная фраза, kind: knight, words: Терпение и труд всё перетрут}
