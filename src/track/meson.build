track_sources = files(
  'control.c', 'course.c', 'simulation.c',
)
