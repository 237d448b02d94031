title: The Knight’s Journey
subtitle: Puzzles of logic on the chessboard
seed: warnsdorff
theme: classic
page:
  size: a4
sections:
  - title: First steps
    kind: knight
    count: 6
    difficulty: beginner
    per_page: 6
  - title: Counting the exits
    kind: knight
    count: 4
    size: 6x5
    degree_map: true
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
        shape:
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
    style: free
    count: 1
    size: 8
    start: a1
    difficulty: expert
    coordinates: true
    animate: true
