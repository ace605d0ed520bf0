/* The files that one command writes. They all appear, or none does, even on Ctrl-C. */
#ifndef PIXROUTE_CLI_OUTPUTS_H
#define PIXROUTE_CLI_OUTPUTS_H

#include "job/export.h"

constexpr int MOST_OUTPUTS = 32;

typedef struct output {
    char path[PATH_MAX];
    export_target target;
    output_file file;
} output;

typedef struct outputs {
    output items[MOST_OUTPUTS];
    size_t count;
} outputs;

/* The process has one set, so that a signal can find the drafts. Checks the names' endings. */
pixroute_status list_outputs(const request *asked, outputs **list, pixroute_error *error);

/* Refuses any that is an input, then opens them all, so that a bad path fails before the work. */
pixroute_status open_outputs(outputs *list, const request *asked, const site *place,
                             pixroute_error *error);
pixroute_status commit_outputs(outputs *list, pixroute_error *error);
void discard_outputs(outputs *list);

/* Names the file in a failure's message. */
pixroute_status about_output(const output *item, pixroute_status status, pixroute_error *error);

#endif
