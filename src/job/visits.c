/* Which stops to visit in which order, and which of several goals is the nearest. */
#include "job/job.h"

/* For two places that only --cut-corners joins, and so have no any-angle distance. */
constexpr double VERY_FAR = 1e10;

typedef struct distances {
    size_t count, first_goal;
    double *table;
} distances;

static double apart(const distances *known, size_t a, size_t b) {
    return known->table[a * known->count + b];
}

static size_t nearest_goal(const distances *known, size_t from) {
    size_t nearest = known->first_goal;
    for (size_t goal = nearest; goal < known->count; goal++) {
        nearest = apart(known, from, goal) < apart(known, from, nearest) ? goal : nearest;
    }
    return nearest;
}

static pixroute_status measure(const terrain *ground, distances *known, outcome *result) {
    point places[MOST_PLACES];
    list_places(result, places);
    double since = clock_ms();
    TRY(worded(pixroute_distance_table(ground->map, places, known->count, ground->settings.jobs,
                                       known->table),
               result));
    charge(result, STAGE_ORDER, &since);
    return PIXROUTE_OK;
}

/* Opens a way to each stop that has none, or fails with that stop's name. Any goal may stay shut,
 * as long as one does not. */
static pixroute_status measure_joined(terrain *ground, distances *known, outcome *result) {
    TRY(measure(ground, known, result));
    pixroute_path route = {};
    pixroute_status status = PIXROUTE_OK;
    bool opened = false;
    for (size_t i = 1; status == PIXROUTE_OK && i < known->count; i++) {
        if (isfinite(apart(known, 0, i))) {
            continue;
        }
        if (i < known->first_goal) {
            status = join_stops(ground, 0, i, &route, result);
            opened = true;
        } else if (!isfinite(apart(known, 0, nearest_goal(known, 0)))) {
            status = open_between(ground, result->stops.items[0].place,
                                  result->stops.items[i].place, result);
            opened = opened || status == PIXROUTE_OK;
            status = status == PIXROUTE_OK ? prepare_terrain(ground, result)
                     : is_failure(status)  ? status
                                           : PIXROUTE_OK;
        }
    }
    pixroute_path_free(&route);
    TRY(status);
    return opened ? measure(ground, known, result) : PIXROUTE_OK;
}

/* The end is one more place: the start again, or whichever goal is nearest to the last stop. */
static pixroute_status order_stops(const distances *known, size_t stops, bool loop, size_t *visits,
                                   outcome *result) {
    bool has_end = loop || known->first_goal < known->count;
    size_t count = stops + has_end;
    double *table = allocate(count * count, sizeof *table), since = clock_ms();
    for (size_t i = 0; table && i < count * count; i++) {
        size_t a = i / count < i % count ? i / count : i % count, b = i / count + i % count - a;
        double length = a == b ? 0
                               : apart(known, a,
                                       b < stops ? b
                                       : loop    ? 0
                                                 : nearest_goal(known, a));
        table[i] = lesser(length, VERY_FAR);
    }
    pixroute_status status =
        table ? pixroute_order_stops(table, count, has_end, visits) : PIXROUTE_OUT_OF_MEMORY;
    free(table);
    charge(result, STAGE_ORDER, &since);
    result->order_quality = stops - 1 <= PIXROUTE_MAX_PROVEN_STOPS ? "proven best" : "best found";
    return worded(status, result);
}

static void note_shut_goals(const distances *known, outcome *result) {
    for (size_t i = known->first_goal;
         i < known->count && isfinite(apart(known, 0, nearest_goal(known, 0))); i++) {
        if (!isfinite(apart(known, 0, i))) {
            add_note(result, "There is no route to %s.", name_of(result, i).text);
        }
    }
}

pixroute_status choose_visits(terrain *ground, int order, bool loop, size_t *visits, size_t *count,
                              outcome *result) {
    distances known = {.count = result->stops.count};
    /* On a loop, the one goal is just another place to pass. */
    while (known.first_goal < known.count &&
           (loop || result->stops.items[known.first_goal].role != ROLE_GOAL)) {
        visits[known.first_goal] = known.first_goal;
        known.first_goal++;
    }
    size_t stops = known.first_goal, goals = known.count - stops, end = loop ? 0 : stops;
    *count = stops + (loop || goals > 0);
    result->order_quality = "given";
    pixroute_status status = PIXROUTE_OK;
    if ((order == ORDER_BEST && stops > 1) || goals > 1) {
        known.table = allocate(known.count * known.count, sizeof *known.table);
        status =
            known.table ? measure_joined(ground, &known, result) : out_of_memory(&result->error);
        if (status == PIXROUTE_OK && order == ORDER_BEST) {
            status = order_stops(&known, stops, loop, visits, result);
        }
        if (status == PIXROUTE_OK && goals > 1) {
            end = nearest_goal(&known, visits[stops - 1]);
            note_shut_goals(&known, result);
        }
        free(known.table);
    }
    visits[stops] = end;
    return status;
}
