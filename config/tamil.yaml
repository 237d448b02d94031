# yaml-language-server: $schema=../makebook/makebook.schema.json
# A small book in Tamil.

title: புதிர் விளையாட்டு
subtitle: வழிப்புதிர், சுடோகு, குதிரைப் பயணம்
language: ta
version: 2
seed: 1330
theme: kids
page:
  size: a4

sections:
  - {kind: maze, count: 2, difficulty: [beginner, easy]}
  - {kind: maze, title: படப் புதிர்கள், count: 2, shape: [fish, flower]}
  - {kind: sudoku, count: 4, size: 6, difficulty: [beginner, easy], per_page: 2, hints: true}
  - {kind: sudoku, title: எழுத்துச் சுடோகு, count: 2, size: 4, symbols: பூந்தொகை, per_page: 2}
  - {kind: knight, count: 2, difficulty: beginner, per_page: 2}
  - {kind: knight, title: மறைந்த செய்தி, words: யாதும் ஊரே யாவரும் கேளிர்}
