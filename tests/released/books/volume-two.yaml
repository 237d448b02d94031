seed: 12
avoid: ../../editions/stored-booklet.json
sections:
  - {kind: sudoku, variant: killer, size: 6, count: 3}
  - {kind: maze, grid: hex, size: 8, ends: corners, count: 2}
  - {kind: knight, closed: true, shape: ring, count: 2}
