x-starter:
  label: Worksheets
  about: Thirty different sheets, and a key for you.
  shelf: For a class
  place: 50
  topical: "{topic} Worksheets"
  unfit: [letter-booklet, a4-booklet, kdp-large, kdp-small, lulu-large, lulu-small]

title: Class worksheets
theme: kids              # every sheet gets name and date lines
page:
  size: letter           # letter, a4, a5, half-letter, 6x9, 170x240mm ...
  ink: black             # for the photocopier
omit: [title, imprint, contents, instructions, progress, certificate, notes]

sections:
  - title: Puzzle time
    count: 60              # two a sheet: a different sheet for each of 30 pupils
    difficulty: easy       # beginner, easy, medium, hard, expert; a list is a ramp
    per_page: 2
    answers_per_page: 12   # the teacher's key comes last
    mix:                   # these take turns
      - {kind: maze, size: 20x10}
      - {kind: sudoku, size: 6}
