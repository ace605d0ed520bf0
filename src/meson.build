module_parts = {}
foreach folder : ['base', 'plan', 'track', 'io', 'read', 'report', 'job', 'ui', 'cli']
  subdir(folder)
endforeach

# This part needs only the C library.
planner_lib = static_library('pixroute-planner', base_sources, plan_sources, track_sources,
  include_directories: includes,
  dependencies: system_deps,
  gnu_symbol_visibility: 'hidden',
)

picture_deps = system_deps + opencv_deps + io_deps + read_deps + report_deps
picture_lib = static_library('pixroute-picture', shim_sources, io_sources, read_sources, drawing_sources,
  include_directories: includes,
  link_with: planner_lib,
  dependencies: picture_deps,
  gnu_symbol_visibility: 'inlineshidden',
)

job_lib = static_library('pixroute-job', report_sources, job_sources, ui_sources,
  include_directories: includes,
  link_with: picture_lib,
  dependencies: picture_deps,
  gnu_symbol_visibility: 'hidden',
)
