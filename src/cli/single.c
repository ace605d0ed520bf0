/* route, mask, distance and track: one job, its files and its summary. */
#include "cli/cli.h"
#include "cli/progress.h"
#include "job/job.h"
#include "report/writers.h"

constexpr int MOST_LEGS_SHOWN = 30;

static pixroute_status write_outputs(outputs *list, site *place, const request *asked,
                                     outcome *result) {
    bool for_document = false;
    for (size_t i = 0; i < list->count; i++) {
        for_document = for_document || is_document(list->items[i].target.kind);
    }
    exporter out = exporter_for(place, asked, result, for_document);
    out.may_use_up_picture = true;
    pixroute_error error;
    pixroute_status status = PIXROUTE_OK;
    double since = clock_ms();
    for (size_t i = 0; status == PIXROUTE_OK && i < FORMAT_COUNT * list->count; i++) {
        output *item = &list->items[i % list->count];
        if (item->target.kind == i / list->count) {
            status = about_output(item, export_to(&out, item->target, item->file.stream, &error),
                                  &error);
            charge(result, STAGE_WRITE, &since);
        }
    }
    scene_free(&out.figure);
    status = status ? status : commit_outputs(list, &error);
    if (status != PIXROUTE_OK) {
        result->error = error;
    }
    return status;
}

static void print_fact(void *context, const char *name, const char *value) {
    fprintf(context, "%-10s %s\n", name, value);
}

static void print_summary(const outcome *result, const outputs *list) {
    if (result->status != PIXROUTE_OK) {
        puts(result->error.message);
    }
    list_facts(result, print_fact, stdout);
    for (size_t i = 0; result->legs.count > 1 && i < result->legs.count; i++) {
        const leg *part = &result->legs.items[i];
        if (i == MOST_LEGS_SHOWN) {
            printf("%-10s and %zu more; -o report.html lists them all\n", "",
                   result->legs.count - i);
            break;
        }
        printf("%-10s %s to %s\n", i ? "" : "Legs", length_phrase(result->units, part->length).text,
               name_of(result, part->to).text);
    }
    for (size_t i = 0; i < result->notes.count; i++) {
        print_fact(stdout, "Note", result->notes.items[i]);
    }
    for (size_t i = 0; i < list->count; i++) {
        print_fact(stdout, "Wrote", list->items[i].path);
    }
    if (list->count == 0) {
        printf("Nothing was written. For a picture, add -o %s.png\n",
               result->shows_reading ? "mask" : "route");
    }
}

pixroute_status run_single_command(task *work) {
    outcome *result = &work->result;
    if (is_failure(run_job(&work->place, work->asked, result))) {
        return result->status;
    }
    progress_say("Writing");
    TRY(write_outputs(work->files, &work->place, work->asked, result));
    progress_end();
    if (work->asked->json) {
        TRY(write_json(result, stdout, &result->error));
    } else {
        print_summary(result, work->files);
    }
    return result->status;
}
