x-starter:
  label: Word search
  about: 40 themed puzzles, some with shapes and secrets.
  shelf: For grown-ups
  place: 100
  note: A topic gives the pictures, and the words of the last four puzzles. The others each have a subject of their own.

title: Word Search
subtitle: 40 themed puzzles
theme: classic           # kids, classic or large-print
page:
  size: letter           # or a4; for a paperback, 8.5x11 with  printer: kdp

sections:
  - kind: wordsearch
    count: 36
    difficulty: [easy, medium, hard]   # beginner, easy, medium, hard, expert; a list is a ramp
    per_page: 1
    lists: all
    # Each puzzle takes a bundled list. To choose the words, write one of these instead:
    # lists: [baking, railways]
    # topic: animals
    # file: my-lists.txt               # text, CSV or XLSX

  - title: Shapes and secrets
    kind: wordsearch
    count: 4
    difficulty: medium
    per_page: 1
    shape: [heart, circle, star, diamond]
    message: [Well done, Keep looking, Nearly there, You found them all]
