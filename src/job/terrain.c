#include "job/terrain.h"

#include "read/ways.h"

constexpr double NATURAL_MARGIN_METRES = 0.45;
constexpr double SNAP_METRES = 0.4;
constexpr double SNAP_SHARE = 0.008; /* of the diagonal */

/* Without a given scale, so that adding one changes the units and not the route. */
static double known_pixels_per_metre(const site *place) {
    return place->picture.frame.has_world ? 1 / place->picture.frame.metres_per_pixel
                                          : place->reading.pixels_per_metre;
}

pixroute_status choose_planning(const site *place, const request *asked, outcome *result,
                                planning *chosen) {
    const pixroute_picture *picture = &place->picture;
    bool by_own_rules = place->reading.method == PIXROUTE_READ_MAP && !asked->mask;
    *chosen = (planning){
        .map = {.planner = (pixroute_planner)asked->planner,
                .heuristic = (pixroute_heuristic)asked->heuristic,
                .moves = asked->moves == FOUR_MOVES ? 4 : 8,
                .cut_corners = asked->cut_corners,
                .straight_cost = asked->step_costs[0],
                .diagonal_cost = asked->step_costs[1],
                .width = result->body_width,
                .costs = by_own_rules && picture->costs.pixels ? &picture->costs : nullptr,
                .expected_searches = 1},
        .smoothing = {(pixroute_smoothing)asked->smoothing, asked->margin_kind, 0, 0},
        .snap_was_given = asked->snap.option != nullptr,
        .explains = true,
        .jobs = asked->jobs,
    };
    note_idle_options(asked, result);
    double metre = known_pixels_per_metre(place);
    /* A grid map's cells are exact, so a blocked one is no slip of the hand. */
    double snap =
        by_own_rules && metre == 0
            ? 0
            : greater(2, metre > 0 ? SNAP_METRES * metre : SNAP_SHARE * diagonal(&picture->image));
    TRY(in_pixels(asked->snap, snap + 0.75 * result->body_width, result, &chosen->snap));
    TRY(in_pixels(asked->margin, NATURAL_MARGIN_METRES * metre, result, &chosen->smoothing.margin));
    return in_pixels(asked->spacing, 0, result, &chosen->smoothing.spacing);
}

terrain terrain_on(site *place, planning settings) {
    return (terrain){
        .reading = &place->reading, .settings = settings, .floor = &place->reading.floor};
}

static void drop_map(terrain *ground) {
    if (ground->owns_map) {
        pixroute_searcher_destroy(ground->searcher);
        pixroute_map_destroy(ground->map);
    }
    ground->searcher = nullptr;
    ground->map = nullptr;
}

void terrain_free(terrain *ground) {
    drop_map(ground);
    pixroute_image_free(&ground->copy);
}

pixroute_status prepare_terrain(terrain *ground, outcome *result) {
    double since = clock_ms();
    drop_map(ground);
    ground->owns_map = true;
    TRY(pixroute_map_create(ground->floor, &ground->settings.map, &ground->map, &result->error));
    TRY(worded(pixroute_searcher_create(ground->map, &ground->searcher), result));
    charge(result, STAGE_PREPARE, &since);
    return PIXROUTE_OK;
}

static pixroute_status own_floor(terrain *ground, outcome *result) {
    if (ground->shares_floor) {
        TRY(memory_status(image_copy(&ground->copy, ground->floor), &result->error));
        ground->floor = &ground->copy;
        ground->shares_floor = false;
    }
    return PIXROUTE_OK;
}

static pixroute_status explain_blocked(const terrain *ground, size_t index, outcome *result) {
    const stop *blocked = &result->stops.items[index];
    pixroute_status status =
        blocked->role == ROLE_START ? PIXROUTE_START_BLOCKED : PIXROUTE_GOAL_BLOCKED;
    uint8_t label = *pixel_under(ground->floor, blocked->place);
    stop_name name = name_of(result, index);
    point at = blocked->place;
    if (label >= PIXROUTE_WALKABLE && result->body_width > 0) {
        double room = 2 * pixroute_clearance(ground->map, at, result->body_width);
        return FAIL(&result->error, status,
                    "At %s, %g,%g, there is room for a body %s wide, not %s. Move the point away "
                    "from the wall, or raise --snap.",
                    name.text, at.x, at.y, length_phrase(result->units, room).text,
                    length_phrase(result->units, result->body_width).text);
    }
    const char *where = label == PIXROUTE_UNKNOWN    ? "in unknown space"
                        : label == PIXROUTE_OUTSIDE  ? "outside the building"
                        : label == PIXROUTE_OBSTACLE ? "on an obstacle"
                                                     : "in a wall";
    return FAIL(&result->error, status,
                "No route: %s at %g,%g is %s, with no floor to move it to within %s. Move it, "
                "raise --snap, or open the place with --allow.",
                name.text, at.x, at.y, where,
                length_phrase(result->units, ground->settings.snap).text);
}

/* A point may stand on furniture, but a body with a width stands beside it. */
static pixroute_status snap_stop(const terrain *ground, size_t index, outcome *result) {
    stop *next = &result->stops.items[index];
    point given = next->place, at = given;
    if (*pixel_under(ground->floor, at) == PIXROUTE_OBSTACLE) {
        pixroute_way_off(ground->floor, given,
                         ground->settings.snap_was_given ? ground->settings.snap
                                                         : diagonal(ground->floor) / 8,
                         &at);
    }
    if (!pixroute_snap(ground->map, ground->settings.snap, &at) ||
        (ground->settings.snap_was_given && distance(at, given) > ground->settings.snap + 0.001)) {
        return explain_blocked(ground, index, result);
    }
    next->place = at;
    if (distance(at, given) > 0.001) {
        next->given = given;
        next->why_moved = *pixel_under(ground->floor, given) < PIXROUTE_WALKABLE
                              ? "onto the floor"
                              : "clear of the wall";
    }
    return PIXROUTE_OK;
}

void note_moved_stops(outcome *result) {
    for (size_t i = 0; i < result->stops.count; i++) {
        const stop *next = &result->stops.items[i];
        if (next->why_moved) {
            add_note(result, "Moved %s by %s, from %g,%g to %g,%g, %s.", name_of(result, i).text,
                     length_phrase(result->units, distance(next->place, next->given)).text,
                     next->given.x, next->given.y, next->place.x, next->place.y, next->why_moved);
        }
    }
}

pixroute_status settle_stops(terrain *ground, outcome *result) {
    for (size_t i = 0; i < result->stops.count; i++) {
        point at = result->stops.items[i].place;
        uint8_t label = *pixel_under(ground->floor, at);
        if (label == PIXROUTE_OUTSIDE || (label == PIXROUTE_OBSTACLE && result->body_width == 0)) {
            TRY(own_floor(ground, result));
            pixroute_open_place(ground->reading, ground->floor, at,
                                !ground->settings.stays_indoors);
            drop_map(ground);
        }
    }
    TRY(ground->map ? PIXROUTE_OK : prepare_terrain(ground, result));
    for (size_t i = 0; i < result->stops.count; i++) {
        TRY(snap_stop(ground, i, result));
    }
    return PIXROUTE_OK;
}

pixroute_status open_between(terrain *ground, point from, point to, outcome *result) {
    if (!may_have_soft_labels(ground->reading)) {
        return PIXROUTE_NO_ROUTE;
    }
    pixroute_crossing crossed;
    TRY(own_floor(ground, result));
    TRY(worded(
        pixroute_open_way(ground->reading, ground->floor, from, to, result->body_width, &crossed),
        result));
    if (crossed.faint_wall || crossed.obstacle) {
        const char *what = ground->reading->method == PIXROUTE_READ_COLOUR
                               ? "a label or a patch of another colour"
                           : crossed.faint_wall ? "a doorway that is not clearly drawn"
                                                : "furniture or stairs";
        add_note(
            result,
            "The only way leads through %s, near %g,%g. Check it, and --block it if it is closed.",
            what, crossed.place.x, crossed.place.y);
    }
    return PIXROUTE_OK;
}

void probe_free(probe *trial) {
    pixroute_searcher_destroy(trial->searcher);
    pixroute_map_destroy(trial->map);
    pixroute_path_free(&trial->route);
    *trial = (probe){};
}

pixroute_status probe_prepare(probe *trial, const image *floor,
                              const pixroute_map_options *options) {
    probe_free(trial);
    TRY(pixroute_map_create(floor, options, &trial->map, nullptr));
    return pixroute_searcher_create(trial->map, &trial->searcher);
}

pixroute_status probe_route(probe *trial, const image *floor, double width, point from, point to) {
    pixroute_map_options options = pixroute_default_map_options();
    options.width = width;
    TRY(probe_prepare(trial, floor, &options));
    return pixroute_search(trial->searcher, from, to, &trial->route);
}

static pixroute_status timed_search(const terrain *ground, point from, point to,
                                    pixroute_path *route, outcome *result) {
    double since = clock_ms();
    pixroute_status status = pixroute_search(ground->searcher, from, to, route);
    charge(result, STAGE_SEARCH, &since);
    result->expanded += pixroute_searcher_expanded(ground->searcher);
    return worded(status, result);
}

/* Furniture is no way through for a body that only lacks the room to pass it. */
static pixroute_status find_if_too_wide(const terrain *ground, point from, point to, bool *too_wide,
                                        outcome *result) {
    probe thin = {};
    pixroute_status status =
        result->body_width > 0 ? probe_route(&thin, ground->floor, 0, from, to) : PIXROUTE_NO_ROUTE;
    probe_free(&thin);
    *too_wide = status == PIXROUTE_OK;
    return is_failure(status) ? worded(status, result) : PIXROUTE_OK;
}

pixroute_status join_stops(terrain *ground, size_t from, size_t to, pixroute_path *route,
                           outcome *result) {
    point start = result->stops.items[from].place, goal = result->stops.items[to].place;
    bool too_wide = false;
    for (int attempt = 0; attempt < 2; attempt++) {
        pixroute_status status = timed_search(ground, start, goal, route, result);
        if (!answer_is_no(status)) {
            return status;
        }
        if (ground->settings.map.planner == PIXROUTE_STRAIGHT) {
            return explain_blocked_line(ground, from, to, result);
        }
        TRY(find_if_too_wide(ground, start, goal, &too_wide, result));
        status =
            too_wide || attempt > 0 ? PIXROUTE_NO_ROUTE : open_between(ground, start, goal, result);
        if (status == PIXROUTE_NO_ROUTE) {
            break;
        }
        TRY(status);
        TRY(prepare_terrain(ground, result));
    }
    if (!ground->settings.explains) {
        return FAIL(&result->error, PIXROUTE_NO_ROUTE,
                    too_wide ? "No route: the body is too wide."
                             : "No route: walls lie between the two points.");
    }
    return (too_wide ? explain_too_wide : explain_barrier)(ground, from, to, result);
}
