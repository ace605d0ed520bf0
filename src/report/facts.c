/* The summary that the terminal and the HTML page share. */
#include <stdarg.h>

#include "report/writers.h"

typedef struct fact_list {
    fact_sink take;
    void *context;
} fact_list;

[[gnu::format(printf, 3, 4)]] static void state(const fact_list *facts, const char *name,
                                                const char *format, ...) {
    char value[2 * LONGEST_LABEL];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    facts->take(facts->context, name, value);
}

static void list_travel(const fact_list *facts, const outcome *result) {
    const travel *measured = &result->travel;
    state(facts, "Farthest", "%s from an exit, at %g,%g",
          length_phrase(result->units, measured->farthest).text, measured->field.farthest.x,
          measured->field.farthest.y);
    state(facts, "Floor", "%s", area_phrase(result->units, measured->floor_area).text);
    if (measured->limit > 0) {
        state(facts, "Limit", "%s, %s", length_phrase(result->units, measured->limit).text,
              result->status == PIXROUTE_OK ? "kept" : "not kept");
    }
}

static void list_drive(const fact_list *facts, const outcome *result) {
    const pixroute_journey *journey = &result->drive.journey;
    state(facts, "Drive", "%s after %.1f s, with %s",
          journey->arrived    ? "arrived"
          : journey->collided ? "collided"
                              : "gave up",
          seconds_driven(result), result->drive.controller);
    state(facts, "Error", "%s at most, %s RMS",
          length_phrase(result->units, journey->max_error).text,
          length_phrase(result->units, journey->rms_error).text);
}

void list_facts(const outcome *result, fact_sink take, void *context) {
    const fact_list facts = {take, context};
    double length = pixroute_path_length(&result->route);
    size_t stops = count_role(result, ROLE_STOP);
    if (result->travel.field.distances) {
        list_travel(&facts, result);
    }
    if (result->route.count) {
        state(&facts, "Route", "%s",
              (result->drive.journey.count ? length_phrase(result->units, length)
                                           : length_and_time(result, length))
                  .text);
    }
    if (result->legs.count && stops) {
        state(&facts, "Stops", "%zu, in the %s order", stops, result->order_quality);
    }
    if (result->legs.count && count_role(result, ROLE_GOAL) > 1) {
        state(&facts, "Nearest", "%s",
              name_of(result, result->legs.items[result->legs.count - 1].to).text);
    }
    if (result->narrowest.width > 0) {
        point middle = gap_middle(result->narrowest);
        state(&facts, "Narrowest", "%s, at %.0f,%.0f",
              length_phrase(result->units, result->narrowest.width).text, middle.x, middle.y);
    }
    if (result->drive.journey.count) {
        list_drive(&facts, result);
    }
    state(&facts, "Reading", "%s",
          result->reading->method == PIXROUTE_READ_MAP ? "by the map's own rules"
                                                       : result->reading->settings);
}
