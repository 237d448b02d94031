x-starter:
  label: Spelling list
  about: This week’s words as a word search and a fill-in.
  shelf: For a class
  place: 70
  note: It starts with twelve sample words. Paste in your own next, once for both puzzles.
  first: [sections, 0, words]
  unfit: [letter-booklet, a4-booklet, kdp-large, kdp-small, lulu-large, lulu-small]

title: This week’s spelling
theme: kids
page:
  size: letter           # or a4
  ink: black             # for the photocopier
omit: [title, imprint, contents, instructions, progress, certificate, notes]
answers: separate        # in answers.pdf, for you alone
# pupils: class.csv      # a named sheet for each pupil, with puzzles of their own

x-words: &words          # type this week’s words here, once
  - because
  - friend
  - people
  - school
  - thought
  - enough
  - answer
  - island
  - minute
  - strange
  - believe
  - different

sections:
  - title: Find this week’s words
    kind: wordsearch
    words: *words        # or  file: week-12.txt
    difficulty: easy     # beginner runs only across and down
    # message: Well done

  - title: Fit this week’s words
    kind: crossword
    words: *words
    style: fill-in       # for clues, remove this line and give each word one:  island: Land in the sea
