#include "job/batch.h"

#include <unistd.h>

#include "cli/cli.h"
#include "cli/outputs.h"

#define PROGRESS_MILLISECONDS 100

static void show_progress(size_t done, size_t total) {
    static double shown;
    if (done == total) {
        fputs("\r\033[K", stderr);
    } else if (clock_ms() - shown > PROGRESS_MILLISECONDS) {
        shown = clock_ms();
        fprintf(stderr, "\r\033[K%zu of %zu pairs (%zu%%)", done, total, 100 * done / total);
    }
}

static pixroute_status write_drawings(outputs *list, const image *drawing, int jobs,
                                      pixroute_error *error) {
    for (output *item = list->items; item < list->items + list->count; item++) {
        if (item->target.kind == FORMAT_PNG) {
            TRY(about_output(item, pixroute_write_png(drawing, jobs, item->file.stream, error),
                             error));
        } else if (item->target.kind == FORMAT_JPEG) {
            TRY(about_output(item, pixroute_write_jpeg(drawing, item->file.stream, error), error));
        }
    }
    return PIXROUTE_OK;
}

static pixroute_status run_and_write(site *place, const request *asked, outputs *list,
                                     outcome *result, bool *answered) {
    TRY(load_site(place, asked, result));
    TRY(open_outputs(list, asked, place, &result->error));
    FILE *csv[MOST_OUTPUTS + 2] = {0}, *json[MOST_OUTPUTS + 2] = {0}, **next_csv = csv,
                             **next_json = json;
    batch_sinks sinks = {csv, json, NULL, NULL};
    for (output *item = list->items; item < list->items + list->count; item++) {
        if (item->target.kind == FORMAT_CSV || item->target.kind == FORMAT_JSON) {
            *(item->target.kind == FORMAT_CSV ? next_csv++ : next_json++) = item->file.stream;
        } else {
            sinks.drawing = &place->picture.image;
        }
    }
    bool prints_answers = asked->json || (!csv[0] && !json[0]);
    if (prints_answers) {
        *(asked->json ? next_json : next_csv) = stdout;
    }
    /* Answers that scroll past on the terminal are progress enough. */
    sinks.progress =
        isatty(STDERR_FILENO) && !(prints_answers && isatty(STDOUT_FILENO)) ? show_progress : NULL;
    batch_totals totals = {0};
    pixroute_status status = run_batch(place, asked, &sinks, &totals, result);
    *answered = status == PIXROUTE_OFF_PICTURE && totals.pairs > 0;
    TRY(status);
    TRY(write_drawings(list, sinks.drawing, asked->jobs, &result->error));
    TRY(commit_outputs(list, &result->error));
    if (!prints_answers) {
        printf("%zu of %zu pairs have a route (%s).\n", totals.routes, totals.pairs,
               place->reading.settings);
    }
    return PIXROUTE_OK;
}

pixroute_status run_batch_command(const request *asked, outcome *result, bool *answered) {
    site place = {0};
    outputs *list = NULL;
    pixroute_status status = list_outputs(asked, &list, &result->error);
    status = status ? status : run_and_write(&place, asked, list, result, answered);
    discard_outputs(list);
    site_free(&place);
    return status;
}
