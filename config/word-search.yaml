# yaml-language-server: $schema=../makebook/makebook.schema.json
# Each puzzle takes a bundled list of its own, so no two share a title.

title: Large Print Word Search
subtitle: 100 themed puzzles that are easy on the eyes
author: The makebook Project
version: 2
seed: 100
theme: large-print
page:
  size: 8.5x11
  printer: kdp
cover:
  design: calm
  badge: Easy to hard
  blurb: |
    - 100 subjects, one to a page, in big clear letters
    - Large-print answers, with each word ringed

sections:
  - kind: wordsearch
    difficulty: {easy: 30, medium: 40, hard: 30}
    size: 16x12          # columns by rows; two answers this tall share a page
    per_page: 1
