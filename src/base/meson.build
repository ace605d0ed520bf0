base_sources = files(
  'geometry.c', 'image.c', 'memory.c', 'parallel.c', 'status.c', 'units.c',
)
