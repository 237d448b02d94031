x-starter:
  label: Class set
  about: Named sheets for each pupil, at their own level.
  shelf: For a class
  place: 60
  topical: "{topic} Puzzles"
  note: It starts with three sample pupils. Paste in your own class list next.
  first: [pupils]
  unfit: [letter-booklet, a4-booklet, kdp-large, kdp-small, lulu-large, lulu-small]

title: Class puzzles
theme: kids
page:
  size: letter           # or a4
  ink: black             # for the photocopier
omit: [instructions, certificate]

# Or name your class list, as in  pupils: class.csv  (CSV or XLSX, with a name and a level column).
pupils:
  - {name: First pupil, level: beginner}   # beginner, easy, medium, hard or expert
  - {name: Second pupil, level: easy}
  - {name: Third pupil, level: medium}

sections:                # each pupil gets all of these, with puzzles of their own
  - {title: "A maze for {first}", kind: maze, count: 1}
  - {kind: sudoku, size: 6, count: 2, per_page: 2}
