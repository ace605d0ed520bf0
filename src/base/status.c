#include "base/status.h"

#include <stdarg.h>
#include <stdio.h>

const char *pixroute_status_text(pixroute_status status) {
    static const char *const texts[] = {
        [PIXROUTE_OK] = "done",
        [PIXROUTE_NO_ROUTE] = "there is no route",
        [PIXROUTE_START_BLOCKED] = "the start is not on the floor",
        [PIXROUTE_GOAL_BLOCKED] = "the goal is not on the floor",
        [PIXROUTE_OFF_PICTURE] = "a point is outside the picture",
        [PIXROUTE_BAD_ARGUMENT] = "a setting is out of range",
        [PIXROUTE_BAD_FILE] = "a file could not be read",
        [PIXROUTE_TOO_LARGE] = "the input is past a limit",
        [PIXROUTE_WRITE_FAILED] = "a file could not be written",
        [PIXROUTE_OUT_OF_MEMORY] = "out of memory",
        [PIXROUTE_INTERNAL_ERROR] = "internal error",
    };
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

void explain(pixroute_error *error, const char *format, ...) {
    if (!error) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    /* Messages quote names and file contents, which must not break the line or steer a terminal. */
    for (char *c = error->message; *c; c++) {
        if ((unsigned char)*c < ' ') {
            *c = ' ';
        }
    }
}

void add_context(pixroute_error *error, const char *context) {
    if (error) {
        pixroute_error cause = *error;
        explain(error, "%.400s: %s", context, cause.message);
    }
}
