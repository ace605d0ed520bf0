io_sources = files(
  'csv.c', 'csv_rows.c', 'exif.c', 'file.c', 'formats.c', 'jpeg.c', 'modules.c', 'moving_ai.c',
  'netpbm.c', 'pdf.c', 'picture.c', 'png_reader.c', 'png_source.c', 'png_writer.c',
  'point_lists.c', 'ros_map.c', 'ros_yaml.c', 'text.c',
)

io_deps = [cc.find_library('csv'), cc.find_library('dl', required: false)]
foreach name : ['libpng', 'libisal', 'zlib', 'libjpeg', 'libexif', 'yaml-0.1', 'jansson']
  io_deps += dependency(name, include_type: 'system')
endforeach

module_parts += {
  'webp': [files('webp.c', 'exif.c'), [dependency('libwebpdemux'), dependency('libwebp'), dependency('libexif')]],
  'tiff': [files('tiff.c'), [dependency('libtiff-4')]],
  'bmp': [files('bmp.c'), [dependency('gdk-pixbuf-2.0', include_type: 'system')]],
  'svg': [files('svg.c'), [dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system')]],
}
