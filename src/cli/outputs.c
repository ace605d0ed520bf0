#include "cli/outputs.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static outputs pending;

/* While files are renamed, a signal waits here until all of them are. */
static volatile sig_atomic_t committing, deferred_signal;

static void on_signal(int number) {
    if (committing) {
        deferred_signal = number;
        return;
    }
    for (size_t i = 0; i < pending.count; i++) {
        if (pending.items[i].file.draft[0]) {
            unlink(pending.items[i].file.draft);
        }
    }
    signal(number, SIG_DFL);
    raise(number);
}

pixroute_status about_output(const output *item, pixroute_status status, pixroute_error *error) {
    if (status != PIXROUTE_OK) {
        add_context(error, item->path);
    }
    return status;
}

static pixroute_status add_output(const char *path, export_target target, pixroute_error *error) {
    if (pending.count == MOST_OUTPUTS || strlen(path) >= PATH_MAX) {
        return FAIL(error, PIXROUTE_TOO_LARGE,
                    "give at most %d output files, with names of under %d bytes", MOST_OUTPUTS,
                    PATH_MAX);
    }
    output *added = &pending.items[pending.count++];
    memcpy(added->path, path, strlen(path) + 1);
    added->target = target;
    return PIXROUTE_OK;
}

/* A ROS map is a YAML file and a picture of the same name beside it. */
static pixroute_status add_ros_map(const char *path, pixroute_error *error) {
    char picture[PATH_MAX + 8];
    snprintf(picture, sizeof picture, "%.*s.pgm", (int)(strrchr(path, '.') - path), path);
    TRY(add_output(picture, (export_target){.kind = FORMAT_PGM, .of_ros_map = true}, error));
    return add_output(
        path,
        (export_target){.kind = FORMAT_YAML,
                        .image_name = basename(pending.items[pending.count - 1].path)},
        error);
}

pixroute_status list_outputs(const request *asked, outputs **list, pixroute_error *error) {
    *list = &pending;
    for (size_t i = 0; i < asked->outputs.count + asked->overlays.count; i++) {
        export_target target = {.as_figure = i >= asked->outputs.count};
        const char *path = target.as_figure ? asked->overlays.items[i - asked->outputs.count]
                                            : asked->outputs.items[i];
        TRY(format_of(path, asked->command, &target.kind, error));
        if (target.as_figure && (target.kind < FORMAT_SVG || target.kind > FORMAT_JPEG)) {
            return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                        "--overlay %s: end the name in png, jpg, svg, pdf or html", path);
        }
        TRY(asked->command == COMMAND_MASK && target.kind == FORMAT_YAML
                ? add_ros_map(path, error)
                : add_output(path, target, error));
    }
    return PIXROUTE_OK;
}

pixroute_status open_outputs(outputs *list, const request *asked, const site *place,
                             pixroute_error *error) {
    const char *inputs[] = {asked->picture,        asked->pairs, asked->stops,
                            asked->mask,           asked->path,  place->picture.image_path,
                            place->mask.image_path};
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        if (signal(ENDING_SIGNALS[i], on_signal) == SIG_IGN) {
            signal(ENDING_SIGNALS[i], SIG_IGN);
        }
    }
    for (output *item = list->items; item < list->items + list->count; item++) {
        for (size_t i = 0; i < COUNT_OF(inputs); i++) {
            if (inputs[i] && same_file(inputs[i], item->path)) {
                return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                            "%s is an input (%s) and would be overwritten; choose another name",
                            item->path, file_title(inputs[i]));
            }
        }
        for (const output *earlier = list->items; earlier < item; earlier++) {
            if (same_file(earlier->path, item->path)) {
                return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                            "%s would be written twice; choose another name", item->path);
            }
        }
        TRY(about_output(item, output_open(&item->file, item->path, error), error));
    }
    return PIXROUTE_OK;
}

pixroute_status commit_outputs(outputs *list, pixroute_error *error) {
    for (output *item = list->items; item < list->items + list->count; item++) {
        TRY(about_output(item, output_finish(&item->file, error), error));
    }
    pixroute_status status = PIXROUTE_OK;
    committing = true;
    for (output *item = list->items; status == PIXROUTE_OK && item < list->items + list->count;
         item++) {
        status = about_output(item, output_commit(&item->file, error), error);
    }
    committing = false;
    if (deferred_signal) {
        on_signal(deferred_signal);
    }
    return status;
}

void discard_outputs(outputs *list) {
    for (size_t i = 0; i < list->count; i++) {
        output_discard(&list->items[i].file);
    }
}
