x-starter:
  label: Large-print word search
  about: 60 themed puzzles in big, clear letters.
  shelf: To publish
  place: 125
  note: Add your name as the author before you publish.
  first: [author]
  unfit: [letter-booklet, a4-booklet, kdp-small, lulu-small]

title: Large Print Word Search
subtitle: Themed puzzles that are easy on the eyes
# author: Your name
# copyright: © Your name. All rights reserved.
theme: large-print
page:
  size: 8.5x11
  printer: kdp           # or lulu; either also gets a cover.pdf
cover:
  design: calm           # calm, numerals, classic, scene, or picture with an image
  badge: Easy to hard
  blurb: |
    - A new subject on every page, in big clear letters
    - Large-print answers, with each word ringed

sections:
  - kind: wordsearch
    count: 60
    difficulty: [easy, medium, hard]   # beginner, easy, medium, hard, expert; a list is a ramp
    size: 14x12          # columns by rows; two answers this tall share a page
    per_page: 1
    lists: all           # or some of them, as in [baking, railways]
