#include <string.h>

#include "base/status.h"
#include "job/options.h"

request default_request(command which) {
    return (request){
        .command = which,
        .page = 1,
        .threshold = PIXROUTE_THRESHOLD_AUTO,
        .step_costs = {1, M_SQRT2},
        .turn_rate = NAN,
        .heading = NAN,
        .gains = {NAN, NAN, NAN},
        .style = {.line = pixroute_default_draw_options()},
    };
}

void request_free(request *asked) {
    for (size_t i = 0; i < asked->corrections.count; i++) {
        pixroute_path_free(&asked->corrections.items[i].corners);
    }
    free(asked->corrections.items);
    free(asked->given.items);
    free(asked->via.items);
    free(asked->to.items);
    free(asked->floors.items);
    free(asked->outputs.items);
    free(asked->overlays.items);
}

static const char *missing_or_extra(const request *asked) {
    bool has_stops = asked->via.count || asked->stops;
    bool tours = asked->command == COMMAND_ROUTE || asked->command == COMMAND_TRACK;
    if (!asked->picture && asked->command != COMMAND_UI) {
        return "name a picture";
    }
    if (asked->command == COMMAND_BATCH && !asked->pairs) {
        return "name the file of pairs after the picture";
    }
    if (asked->path) {
        return asked->from.text || asked->to.count || has_stops
                   ? "--path is the whole route; leave out --from, --to and the stops"
                   : nullptr;
    }
    if (tours && !asked->from.text) {
        return "give the start with --from X,Y, or click it in pixroute ui";
    }
    if ((tours || asked->command == COMMAND_DISTANCE) && !asked->to.count && !has_stops) {
        return "give the goal with --to X,Y, or click it in pixroute ui";
    }
    if (asked->loop && asked->to.count > 1) {
        return "a --loop has no nearest goal; give its places with --via";
    }
    if (asked->mask && (asked->method != PIXROUTE_READ_AUTO || asked->floors.count)) {
        return "--mask is the floor itself; leave out --read and --floor";
    }
    return nullptr;
}

pixroute_status check_request(const request *asked, pixroute_error *error) {
    const char *fault = missing_or_extra(asked);
    const command_info *info = &COMMANDS[asked->command];
    return fault ? FAIL(error, PIXROUTE_BAD_ARGUMENT, "%s (usage: pixroute %s %s)", fault,
                        info->name, info->usage)
                 : PIXROUTE_OK;
}

/* In single quotes unless every character is plain to a shell. */
static void put_argument(const char *text, FILE *file) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+,-./:=@_";
    bool bare = *text && strspn(text, plain) == strlen(text);
    fputs(bare ? "" : "'", file);
    for (; *text; text++) {
        if (*text == '\'') {
            fputs("'\\''", file);
        } else {
            fputc(*text, file);
        }
    }
    fputs(bare ? "" : "'", file);
}

char *command_line_of(const request *asked) {
    char *line = nullptr;
    size_t size = 0;
    FILE *file = open_memstream(&line, &size);
    if (!file) {
        return nullptr;
    }
    bool looks_like_option = asked->picture[0] == '-' && asked->picture[1];
    fprintf(file, "pixroute %s %s", COMMANDS[asked->command].name, looks_like_option ? "./" : "");
    put_argument(asked->picture, file);
    for (size_t i = 0; i < asked->given.count; i++) {
        const setting *given = &asked->given.items[i];
        fprintf(file, given->value ? " --%s " : " --%s", given->name);
        if (given->value) {
            put_argument(given->value, file);
        }
    }
    if (ferror(file) | fclose(file)) {
        free(line);
        return nullptr;
    }
    return line;
}
