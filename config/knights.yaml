# yaml-language-server: $schema=../makebook/makebook.schema.json
# Knight's tours in all three styles.

title: The Knight’s Journey
subtitle: Puzzles of logic on the chessboard
version: 2
seed: warnsdorff
theme: classic
page:
  size: a4

sections:
  - title: First steps
    kind: knight
    count: 6
    difficulty: beginner     # small boards, with the first jumps drawn
    per_page: 6

  - title: Counting the exits
    kind: knight
    count: 4
    size: 6x5                # columns by rows
    degree_map: true         # tiny numbers show how many moves leave each square
    per_page: 2

  - title: The whole chessboard
    kind: knight
    count: 8
    size: 8
    difficulty: [easy, medium, hard, expert]
    coordinates: true
    per_page: 2

  - title: Round trips on odd boards
    count: 4
    difficulty: medium
    per_page: 4
    mix:
      - {kind: knight, closed: true, shape: cross}
      - {kind: knight, closed: true, shape: ring}
      - {kind: knight, closed: true, shape: diamond}
      - kind: knight
        closed: true
        shape:               # your own board: # is a square, . is a hole
          - ".####."
          - "######"
          - "######"
          - "######"
          - "######"
          - ".####."

  - title: Hidden sayings
    kind: knight
    style: words
    difficulty: medium
    per_page: 2
    words:
      - A long journey starts with one small jump
      - Visit the corners before they are cut off

  - title: On your own
    kind: knight
    style: free              # an empty board: any tour will do
    count: 1
    size: 8
    start: a1
    difficulty: expert
    coordinates: true
    animate: true            # also writes an SVG in which the knight walks its tour
