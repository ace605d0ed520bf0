executable('search-bench', 'search_bench.c',
  include_directories: includes,
  link_with: picture_lib,
  dependencies: [picture_deps, dependency('libtcod', include_type: 'system')],
)
