/* batch: where its answers stream to, and its one drawing. */
#include "job/batch.h"

#include <unistd.h>

#include "cli/cli.h"
#include "cli/progress.h"

static bool is_table(const output *item) {
    return item->target.kind == FORMAT_CSV || item->target.kind == FORMAT_JSON;
}

static pixroute_status write_drawings(task *work) {
    pixroute_error *error = &work->result.error;
    for (size_t i = 0; i < work->files->count; i++) {
        const output *item = &work->files->items[i];
        if (!is_table(item)) {
            TRY(about_output(item,
                             write_pixels(&work->place.picture.image, item->target.kind,
                                          work->asked->jobs, item->file.stream, error),
                             error));
        }
    }
    return PIXROUTE_OK;
}

pixroute_status run_batch_command(task *work) {
    const request *asked = work->asked;
    batch_stream streams[MOST_OUTPUTS + 1];
    batch_sinks sinks = {.streams = streams, .progress = progress_count};
    for (size_t i = 0; i < work->files->count; i++) {
        const output *item = &work->files->items[i];
        if (is_table(item)) {
            streams[sinks.stream_count++] =
                (batch_stream){item->file.stream, item->path, item->target.kind == FORMAT_JSON};
        } else {
            sinks.drawing = &work->place.picture.image;
        }
    }
    bool prints_answers = asked->json || sinks.stream_count == 0;
    if (prints_answers) {
        streams[sinks.stream_count++] = (batch_stream){stdout, "standard output", asked->json};
    }
    /* Answers that scroll past on the terminal are progress enough. */
    if (prints_answers && isatty(STDOUT_FILENO)) {
        progress_end();
    }
    batch_totals totals = {};
    pixroute_status status = run_batch(&work->place, asked, &sinks, &totals, &work->result);
    work->answered = status == PIXROUTE_OFF_PICTURE && totals.pairs > 0;
    TRY(status);
    TRY(write_drawings(work));
    TRY(commit_outputs(work->files, &work->result.error));
    progress_end();
    if (!prints_answers) {
        printf("%zu of %zu pairs have a route (%s).\n", totals.routes, totals.pairs,
               work->place.reading.settings);
    }
    return PIXROUTE_OK;
}
