drawing_sources = files(
  'raster.c', 'scene.c', 'symbols.c',
)
report_sources = files(
  'directions.c', 'documents.c', 'facts.c', 'figure.c', 'gif.c', 'html.c', 'json.c', 'legend.c',
  'numbers.c', 'outcome.c', 'placement.c', 'plot.c', 'tables.c', 'tints.c',
)

report_deps = [dependency('cgif')]

module_parts += {
  'vector': [files('cairo.c', 'svg.c'), [dependency('pangocairo', include_type: 'system')]],
}
