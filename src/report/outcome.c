#include "report/outcome.h"

#include <stdarg.h>

void add_note(outcome *result, const char *format, ...) {
    char *note = nullptr;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&note, format, arguments);
    va_end(arguments);
    if (length < 0 || !APPEND(&result->notes, note)) {
        free(length < 0 ? nullptr : note);
        result->lost_a_note = true;
    }
}

void outcome_free(outcome *result) {
    for (size_t i = 0; i < result->notes.count; i++) {
        free(result->notes.items[i]);
    }
    free(result->notes.items);
    free(result->command_line);
    free(result->stops.items);
    free(result->legs.items);
    pixroute_path_free(&result->route);
    pixroute_image_free(&result->barrier.reachable);
    pixroute_field_free(&result->travel.field);
    pixroute_journey_free(&result->drive.journey);
}

const char *role_name(role kind) {
    static const char *const names[] = {"start", "stop", "goal"};
    return names[kind];
}

size_t count_role(const outcome *result, role kind) {
    size_t count = 0;
    for (size_t i = 0; i < result->stops.count; i++) {
        count += result->stops.items[i].role == kind;
    }
    return count;
}

stop_name name_of(const outcome *result, size_t index) {
    const stop *named = &result->stops.items[index];
    stop_name name;
    int used = named->role == ROLE_STOP || count_role(result, named->role) > 1
                   ? snprintf(name.text, sizeof name.text, "%s %zu", role_name(named->role),
                              named->number ? named->number : named->index + 1)
                   : snprintf(name.text, sizeof name.text, "the %s", role_name(named->role));
    if (named->label[0]) {
        snprintf(name.text + used, sizeof name.text - (size_t)used, " (%s)", named->label);
    }
    return name;
}

phrase length_and_time(const outcome *result, double length) {
    phrase made = length_phrase(result->units, length);
    if (result->walking_speed > 0) {
        phrase alone = made;
        snprintf(made.text, sizeof made.text, "%.30s, %.30s on foot", alone.text,
                 time_phrase(length / result->walking_speed).text);
    }
    return made;
}
