project('pixroute', 'c', 'cpp',
  version: '0.1.1',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
cxx = meson.get_compiler('cpp')
foreach compiler : [cc, cxx]
  least = compiler.get_id() == 'clang' ? '22' : '16'
  if compiler.version().version_compare('<' + least)
    error('pixroute needs GCC 16 or Clang 22, but found @0@ @1@. Name another with CC and CXX.'.format(
      compiler.get_id(), compiler.version()))
  endif
endforeach

# Not c_std and cpp_std: the Meson of Debian 12 knows neither of these values.
add_project_arguments('--std=c23', language: 'c')
add_project_arguments('--std=c++23', language: 'cpp')

module_dir = get_option('libdir') / 'pixroute'

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DPIXROUTE_VERSION="@0@"'.format(meson.project_version()),
  '-DMODULES_FROM_PROGRAM="../@0@"'.format(module_dir),
  cc.get_supported_arguments(
    '-Wconversion', '-Wshadow', '-Wvla', '-Wformat-security',
    '-Wno-missing-field-initializers', '-Wno-format-truncation',
    # The same route on every machine, and square roots that vectorise.
    '-ffp-contract=off', '-fno-math-errno',
    # Every x86-64 processor since 2009 counts bits in one instruction.
    '-msse4.2', '-mpopcnt',
  ),
  language: 'c',
)

includes = include_directories('include', 'src', 'shim')
system_deps = [cc.find_library('m'), dependency('threads')]

subdir('shim')
subdir('src')

# The library and the program are built from the same objects. The program links them directly: it
# starts faster, and may call what the library does not export.
library = library('pixroute',
  link_whole: [planner_lib, picture_lib],
  dependencies: picture_deps,
  link_args: '-Wl,--version-script=' + meson.project_source_root() / 'src/exports.map',
  link_depends: 'src/exports.map',
  version: meson.project_version(),
  install: true,
)
pixroute_dep = declare_dependency(link_with: library, include_directories: 'include')

program = executable('pixroute', cli_sources,
  include_directories: includes,
  link_with: job_lib,
  dependencies: picture_deps,
  install: true,
)

# Built here so that they lie beside the program.
modules = []
foreach name, parts : module_parts
  modules += shared_module('pixroute-' + name, parts[0],
    name_prefix: '',
    include_directories: includes,
    link_with: planner_lib,
    dependencies: parts[1] + system_deps,
    gnu_symbol_visibility: 'hidden',
    link_args: '-Wl,--exclude-libs,ALL',
    install: true,
    install_dir: module_dir,
  )
endforeach

install_subdir('include/pixroute', install_dir: get_option('includedir'))
import('pkgconfig').generate(
  name: 'pixroute',
  description: 'Routes on pictures of places',
  libraries: ['-L${libdir}', '-lpixroute'],
)
custom_target('manual',
  command: [program, '--manual'], capture: true, output: 'pixroute.1',
  install: true, install_dir: get_option('mandir') / 'man1',
)
custom_target('completion',
  command: [program, '--completion'], capture: true, output: 'pixroute.bash',
  install: true, install_dir: get_option('datadir') / 'bash-completion/completions',
)

executable('route-example', 'samples/library/route_example.c', dependencies: pixroute_dep)

if get_option('tests')
  subdir('tests')
endif
if get_option('benchmarks')
  subdir('scripts/benchmarks')
endif

summary({'OpenCV': opencv_version, 'modules': module_parts.keys(), 'tests': get_option('tests')})
