cli_sources = files(
  'arguments.c', 'batch.c', 'help.c', 'main.c', 'outputs.c', 'progress.c', 'single.c',
)
