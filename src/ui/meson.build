ui_sources = files(
  'actions.c', 'server.c',
)
ui_sources += custom_target('page',
  input: [
    'page.S', 'page/index.html', 'page/page.css', 'page/drawing.js', 'page/main.js',
    'page/model.js', 'page/server.js', 'page/view.js',
  ],
  output: 'page.o',
  command: embed + ['-Wa,-I' + meson.current_source_dir()],
)

module_parts += {'http': [files('http.c'), [dependency('libmicrohttpd')]]}
