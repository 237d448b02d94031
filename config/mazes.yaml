# yaml-language-server: $schema=../makebook/makebook.schema.json
# Every sort of maze that makebook draws.

title: The Book of Mazes
subtitle: Squares, honeycombs, rings and pictures, from easy to expert
version: 2
seed: labyrinth
theme: classic
page:
  size: a4

sections:
  - title: The straight and narrow
    kind: maze
    count: 8
    difficulty: [easy, medium, hard, expert]   # without a size, the level picks the grid

  - title: Six textures
    count: 6
    per_page: 6
    difficulty: medium
    mix:                     # one size and one level, carved six ways
      - {kind: maze, size: 22x16}
      - {kind: maze, size: 22x16, hunt_rate: 0.3, scan: columns}
      - {kind: maze, size: 22x16, algorithm: backtracker}
      - {kind: maze, size: 22x16, algorithm: wilson}
      - {kind: maze, size: 22x16, algorithm: prim}
      - {kind: maze, size: 22x16, algorithm: kruskal}

  - title: Other grids
    count: 9
    difficulty: [medium, hard, expert]
    mix:
      - {kind: maze, grid: hex}
      - {kind: maze, grid: triangle, algorithm: backtracker}
      - {kind: maze, grid: circle, ends: centre}

  - title: Pictures
    kind: maze
    count: 12
    difficulty: [medium, hard]
    shape: [heart, star, fish, rocket, house, tree, cat, butterfly, boat, mushroom, crown, duck]
    icons: [mouse, rocket, bee, rabbit, car]   # the classic theme would use a dot and a flag

  - title: The last word
    kind: maze
    text: The end            # or image: a silhouette of your own
    difficulty: hard
