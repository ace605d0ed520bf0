ui_sources = files(
  'actions.c', 'assets.c', 'server.c',
)

module_parts += {'http': [files('http.c'), [dependency('libmicrohttpd')]]}
