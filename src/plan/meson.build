plan_sources = files(
  'barrier.c', 'bitmap.c', 'cell_search.c', 'clearance.c', 'corner_search.c', 'curve.c',
  'field.c', 'grid.c', 'jump_search.c', 'jumps.c', 'landmarks.c', 'map.c', 'margin.c',
  'metric.c', 'narrowest.c', 'order.c', 'searcher.c', 'shortcut.c', 'sight.c', 'smooth.c',
  'spacing.c', 'sweep.c', 'table.c', 'taut.c', 'tour.c',
)
