job_sources = files(
  'batch.c', 'distance.c', 'drive.c', 'export.c', 'idle_options.c', 'job.c', 'options.c',
  'refusals.c', 'request.c', 'site.c', 'terrain.c', 'tour.c', 'values.c', 'visits.c',
)
