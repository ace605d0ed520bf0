image: "m.pgm"
mode: scale
resolution: 0.05
origin: [1, -2.5, 0.3]
negate: false
occupied_thresh: 0.65
free_thresh: 0.196
