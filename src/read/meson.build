read_sources = files(
  'choice.c', 'colour.c', 'corrections.c', 'features.c', 'line_walls.c', 'look.c', 'marks.c',
  'network.c', 'outside.c', 'phantoms.c', 'pixels.c', 'plan.c', 'reading.c', 'roads.c',
  'rolling.c', 'solid_walls.c', 'survey.c', 'threshold.c', 'ways.c', 'weights.c',
)

read_deps = [cc.find_library('XNNPACK'), cc.find_library('pthreadpool')]
