x-starter:
  label: Birthday booklet
  about: A small gift, with the child’s name and age as mazes.
  shelf: For children at home
  place: 40
  note: It starts out for Emma, who is 7. Put in your child’s name and age next.
  first: [name]
  unfit: [kdp-large, kdp-small, lulu-large, lulu-small]
  needs_topic: true

name: Emma               # fills {name} below, and the certificate
title: Happy Birthday, {name}!
subtitle: Puzzles for your big day
theme: kids
topic: birthday
page:
  size: half-letter      # a5 if your printer takes A4
  booklet: true          # booklet.pdf: print both sides, flip on the short edge, fold, staple
omit: [imprint, contents, progress]

sections:
  - title: Made for you
    kind: maze
    text: "{name}"         # the name stands in the maze

  - title: How old are you?
    kind: maze
    text: 7
    lettering: corridors   # the number is the maze

  - title: Party mazes
    kind: maze
    shape: story
    count: 2
    difficulty: beginner   # beginner, easy, medium, hard, expert; a list is a ramp

  - title: Picture sudoku
    kind: sudoku
    size: 4
    symbols: pictures
    count: 4
    per_page: 2

  - title: A secret message
    kind: knight
    words: Happy birthday, dear {name}!
    difficulty: beginner
