check = dependency('check', include_type: 'system')

test('planner', executable('planner-tests',
  'unit/planner_main.c', 'unit/support.c', 'unit/oracles.c', 'unit/test_any_angle.c',
  'unit/test_grid_search.c', 'unit/test_smoothing.c', 'unit/test_stop_order.c',
  'unit/test_tracking.c',
  include_directories: includes,
  link_with: planner_lib,
  link_language: 'c',
  dependencies: [check, system_deps],
), timeout: 600)

# The linker sends our own allocations through the test, which fails each in turn.
test('library', executable('library-tests',
  'unit/library_main.c', 'unit/support.c', 'unit/test_allocation.c', 'unit/test_pictures.c',
  'unit/public_header.cpp',
  c_args: '-DSAMPLES="@0@"'.format(meson.project_source_root() / 'samples'),
  include_directories: includes,
  link_with: job_lib,
  link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc',
  dependencies: [check, picture_deps],
), timeout: 600)

if get_option('fuzzers')
  foreach name : ['picture', 'lists', 'options']
    executable('fuzz-' + name, 'fuzz/fuzz_' + name + '.c',
      include_directories: includes,
      link_with: job_lib,
      link_args: '-fsanitize=fuzzer',
      dependencies: picture_deps,
    )
  endforeach
endif
