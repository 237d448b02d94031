x-starter:
  label: Mazes
  about: Square, round and picture mazes, up to expert.
  shelf: For grown-ups
  place: 90
  topical: "{topic} Mazes"
  unfit: [lulu-large, lulu-small]

title: Mazes
# author: Your name
theme: classic           # kids, classic or large-print
page:
  size: letter           # letter, a4, a5, half-letter, 6x9, 170x240mm ...

sections:
  - title: Straight and narrow
    kind: maze
    count: 8
    difficulty: [easy, medium, hard, expert]   # beginner, easy, medium, hard, expert; a list is a ramp

  - title: Round and round
    kind: maze
    grid: circle           # square, hex, triangle or circle
    ends: centre           # suggested, corners, centre or none
    count: 4
    difficulty: [medium, hard]

  - title: Pictures
    kind: maze
    shape: [heart, star, fish, rocket, tree, cat]   # or text: a name, or image: a silhouette
    count: 6
    difficulty: hard
