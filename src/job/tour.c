/* A route through the stops. */
#include "job/job.h"

static void note_pinches(const terrain *ground, const pixroute_path *route, outcome *result) {
    for (size_t i = 1; i < route->count; i++) {
        if (!pixroute_segment_is_clear(ground->map, route->points[i - 1], route->points[i])) {
            add_note(result,
                     "With --cut-corners the route slips between two pixels that meet diagonally, "
                     "after %g,%g.",
                     route->points[i - 1].x, route->points[i - 1].y);
            return;
        }
    }
}

bool append_leg(pixroute_path *route, leg_list *legs, leg added, pixroute_path *part) {
    added.length = pixroute_path_length(part);
    added.first = route->count - (route->count > 0);
    if (route->count == 0) {
        path_swap(route, part);
    } else if (!path_append(route, part)) {
        return false;
    }
    added.last = route->count - 1;
    return APPEND(legs, added);
}

static pixroute_status smooth_leg(const terrain *ground, leg added, pixroute_path *part,
                                  outcome *result) {
    double since = clock_ms();
    TRY(pixroute_smooth(ground->map, &ground->settings.smoothing, part, &result->error));
    charge(result, STAGE_SMOOTH, &since);
    if (ground->settings.map.cut_corners) {
        note_pinches(ground, part, result);
    }
    return memory_status(append_leg(&result->route, &result->legs, added, part), &result->error);
}

pixroute_status add_leg(terrain *ground, size_t from, size_t to, outcome *result) {
    pixroute_path part = {};
    pixroute_status status = join_stops(ground, from, to, &part, result);
    status = status ? status : smooth_leg(ground, (leg){.from = from, .to = to}, &part, result);
    pixroute_path_free(&part);
    return status;
}

void measure_narrowest(const terrain *ground, outcome *result) {
    double since = clock_ms();
    pixroute_gap gap = pixroute_narrowest(ground->map, &result->route);
    result->narrowest = isfinite(gap.width) ? gap : (pixroute_gap){};
    charge(result, STAGE_SMOOTH, &since);
}

static pixroute_status visit_stops(terrain *ground, int order, bool loop, outcome *result) {
    size_t visits[MOST_PLACES + 1], count = 0;
    TRY(choose_visits(ground, order, loop, visits, &count, result));
    for (size_t i = 1; i < count; i++) {
        pixroute_status status = add_leg(ground, visits[i - 1], visits[i], result);
        if (status != PIXROUTE_OK) {
            result->route.count = result->legs.count = 0;
            return status;
        }
    }
    /* Until now, messages have named the stops as they were given. */
    for (size_t i = 1; i < count; i++) {
        stop *visited = &result->stops.items[visits[i]];
        visited->number = visited->role == ROLE_STOP ? i : 0;
    }
    return PIXROUTE_OK;
}

pixroute_status plan_tour(terrain *ground, int order, bool loop, outcome *result) {
    pixroute_status status = settle_stops(ground, result);
    status = status ? status : visit_stops(ground, order, loop, result);
    note_moved_stops(result);
    return status;
}
