job_sources = files(
  'batch.c', 'distance.c', 'drive.c', 'export.c', 'job.c', 'options.c', 'refusals.c',
  'request.c', 'site.c', 'terrain.c', 'tour.c', 'values.c', 'visits.c',
)
