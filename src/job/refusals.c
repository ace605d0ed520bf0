/* Why there is no route, in words and marks that the user can act on. */
#include "job/terrain.h"

static void mark(outcome *result, pixroute_gap gap) {
    result->obstruction = gap;
    result->has_obstruction = true;
}

/* A rectangle across the gap, wide enough for the body. */
static phrase opening_for(const terrain *ground, pixroute_gap gap, double body_width) {
    const image *floor = ground->floor;
    double reach = greater(1, diagonal(floor) / 300) + body_width / 2;
    rectangle area = pixels_round(floor, gap.sides[0], gap.sides[1], reach);
    phrase corners;
    snprintf(corners.text, sizeof corners.text, "%d,%d,%d,%d", area.x, area.y,
             area.x + area.width - 1, area.y + area.height - 1);
    return corners;
}

static void note_other_stops(size_t named, outcome *result) {
    for (size_t i = 0; i < result->stops.count; i++) {
        const stop *other = &result->stops.items[i];
        if (i != named && other->role == ROLE_STOP &&
            !*pixel_under(&result->barrier.reachable, other->place)) {
            add_note(result, "No route was found to %s at %g,%g either.", name_of(result, i).text,
                     other->place.x, other->place.y);
        }
    }
}

pixroute_status explain_barrier(const terrain *ground, size_t from, size_t to, outcome *result) {
    point start = result->stops.items[from].place, goal = result->stops.items[to].place;
    TRY(worded(pixroute_find_barrier(ground->map, start, goal, &result->barrier), result));
    pixroute_gap thinnest = result->barrier.thinnest;
    point middle = gap_middle(thinnest);
    uint8_t label = *pixel_under(ground->floor, middle);
    mark(result, thinnest);
    result->suggested_allow = opening_for(ground, thinnest, result->body_width);
    note_other_stops(to, result);
    return FAIL(&result->error, PIXROUTE_NO_ROUTE,
                "No route from %s to %s at %g,%g: %s between them. The shortest gap is near "
                "%.0f,%.0f; if there is a way there, add --allow %s",
                name_of(result, from).text, name_of(result, to).text, goal.x, goal.y,
                label == PIXROUTE_OUTSIDE   ? "the outside lies"
                : label == PIXROUTE_UNKNOWN ? "unknown space lies"
                                            : "walls lie",
                middle.x, middle.y, result->suggested_allow.text);
}

/* Halves the range of widths down to a fraction of a pixel. Leaves the probe with a route that
 * fits. */
static pixroute_status find_widest(const terrain *ground, point start, point goal, probe *trial,
                                   double *widest) {
    double fits = 0, too_wide = ground->settings.map.width;
    while (too_wide - fits > 0.3) {
        double width = (fits + too_wide) / 2;
        pixroute_status status = probe_route(trial, ground->floor, width, start, goal);
        if (is_failure(status)) {
            return status;
        }
        *(status == PIXROUTE_OK ? &fits : &too_wide) = width;
    }
    /* A square-on gap is a whole number of pixels. */
    *widest = floor(too_wide);
    if (*widest > fits && probe_route(trial, ground->floor, *widest, start, goal) == PIXROUTE_OK) {
        return PIXROUTE_OK;
    }
    *widest = fits;
    return probe_route(trial, ground->floor, fits, start, goal);
}

pixroute_status explain_too_wide(const terrain *ground, size_t from, size_t to, outcome *result) {
    probe trial = {};
    pixroute_status status =
        find_widest(ground, result->stops.items[from].place, result->stops.items[to].place, &trial,
                    &result->widest_body);
    pixroute_gap gap = status == PIXROUTE_OK ? pixroute_narrowest(trial.map, &trial.route)
                                             : (pixroute_gap){.width = INFINITY};
    probe_free(&trial);
    TRY(is_failure(status) ? worded(status, result) : PIXROUTE_OK);
    char where[64] = "";
    if (isfinite(gap.width)) {
        mark(result, gap);
        snprintf(where, sizeof where, ", because of the gap at %.0f,%.0f", gap_middle(gap).x,
                 gap_middle(gap).y);
    }
    return FAIL(&result->error, PIXROUTE_NO_ROUTE,
                "A body %s wide does not fit from %s to %s. The widest that does is %s%s.",
                length_phrase(result->units, result->body_width).text, name_of(result, from).text,
                name_of(result, to).text, length_phrase(result->units, result->widest_body).text,
                where);
}

pixroute_status explain_blocked_line(const terrain *ground, size_t from, size_t to,
                                     outcome *result) {
    point start = result->stops.items[from].place, goal = result->stops.items[to].place;
    double clear = 0, blocked = 1;
    while ((blocked - clear) * distance(start, goal) > 0.01) {
        double middle = (clear + blocked) / 2;
        *(pixroute_segment_is_clear(ground->map, start, between(start, goal, middle)) ? &clear
                                                                                      : &blocked) =
            middle;
    }
    point place = between(start, goal, blocked);
    mark(result, (pixroute_gap){{place, place}, 0});
    return FAIL(&result->error, PIXROUTE_NO_ROUTE,
                "The direct line from %s to %s is blocked at %.1f,%.1f. Add a --via, or let "
                "another --planner go round.",
                name_of(result, from).text, name_of(result, to).text, place.x, place.y);
}
