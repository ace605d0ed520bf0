# Only core and imgproc are linked: all of OpenCV takes over ten times as long to start. Debian's
# opencv4.pc names every module and comes only with all of them, so it may well be missing.
opencv_pc = dependency('opencv5', 'opencv4', method: 'pkg-config', required: false)
opencv_dirs = []
if opencv_pc.found()
  opencv_deps = [opencv_pc.partial_dependency(compile_args: true, includes: true).as_system()]
  opencv_dirs += opencv_pc.get_variable('libdir')
else
  opencv_deps = [declare_dependency(compile_args: '-isystem/usr/include/opencv4')]
endif

opencv_version = cxx.get_define('CV_VERSION_MAJOR',
  prefix: '#include <opencv2/core/version.hpp>',
  dependencies: opencv_deps,
)
foreach name : ['core', 'imgproc'] + (opencv_version == '4' ? [] : ['geometry'])
  opencv_deps += cxx.find_library('opencv_' + name, dirs: opencv_dirs)
endforeach

shim_sources = files('drawing.cpp', 'filters.cpp', 'regions.cpp', 'threads.cpp')
