#include "plan/smooth.h"

#include "base/status.h"

/* An automatic margin aims for this share of the picture's diagonal, unless told otherwise... */
constexpr double NATURAL_MARGIN = 0.04;
/* ...and may lengthen the taut route by this much, or a short one by half as much again. A maze's
 * centre line would add half. */
constexpr double LENGTH_ALLOWANCE = 0.1;

constexpr int TRIAL_POINTS = 2000;
constexpr int MAZE_BENDS = 20;
constexpr int WIDE_BEND = 6; /* pixels added at each bend */

pixroute_smooth_options pixroute_default_smooth_options() {
    return (pixroute_smooth_options){.smoothing = PIXROUTE_CURVE,
                                     .margin_kind = PIXROUTE_MARGIN_AUTO};
}

/* The clearance is 0 when the route is to stay the shortest. */
static margin_goal choose_goal(const pixroute_map *map, const pixroute_smooth_options *options,
                               const pixroute_path *taut) {
    double size = hypot(map->walls.width, map->walls.height), radius = body_radius(map);
    margin_goal goal = {.kept_by_curves = CHORD_SAG, .share = 1};
    if (options->margin_kind == PIXROUTE_MARGIN_CENTRE) {
        goal.clearance = size;
        goal.border_repels = true;
    } else if (options->margin_kind == PIXROUTE_MARGIN_FIXED) {
        double asked = lesser(radius + options->margin, size);
        goal.clearance = options->margin > 0 ? asked * 1.006 / CHORD_SAG : 0;
    } else if (plans_on_grid(map)) {
        double natural =
            options->margin > 0 ? options->margin : greater(NATURAL_MARGIN * size, 0.5);
        goal.clearance = greater(natural, radius + natural / 2);
        goal.kept_by_curves = 0.9;
        if (taut->count == 2) {
            /* A direct line that is no nearer to a wall than its ends are stays direct. */
            goal.clearance = pixroute_clearance(map, taut->points[0], goal.clearance);
            goal.clearance = pixroute_clearance(map, taut->points[1], goal.clearance);
        }
    }
    return goal;
}

/* A long route is judged by its start, so that it is widened only once. */
static bool keep_margin_within_allowance(const pixroute_map *map, margin_goal goal,
                                         pixroute_path *route) {
    pixroute_path start = {route->points, route->count < TRIAL_POINTS ? route->count : TRIAL_POINTS,
                           0},
                  wide = {};
    bool made = path_append(&wide, &start) && keep_margin(map, goal, &wide);
    double shortest = pixroute_path_length(&start), added = pixroute_path_length(&wide) - shortest;
    double allowed =
        clamp(2 * goal.clearance, LENGTH_ALLOWANCE * shortest, 1.5 * LENGTH_ALLOWANCE * shortest);
    /* In a maze of wide corridors, that would leave the drawn line touching the corners. */
    if (start.count >= MAZE_BENDS && added > 3 * LENGTH_ALLOWANCE * shortest &&
        added > WIDE_BEND * (double)start.count) {
        allowed = 2 * LENGTH_ALLOWANCE * shortest;
    }
    goal.share = added > allowed ? allowed / added : 1;
    if (made && goal.share == 1 && start.count == route->count) {
        path_swap(route, &wide);
    } else {
        made = made && keep_margin(map, goal, route);
    }
    pixroute_path_free(&wide);
    return made;
}

static bool reshape(const pixroute_map *map, const pixroute_smooth_options *options,
                    pixroute_path *route) {
    bool automatic = options->margin_kind == PIXROUTE_MARGIN_AUTO;
    bool margin_asked =
        options->margin_kind == PIXROUTE_MARGIN_CENTRE || (!automatic && options->margin > 0);
    if (map->options.planner == PIXROUTE_STRAIGHT ||
        (options->smoothing == PIXROUTE_UNSMOOTHED && !margin_asked)) {
        return true;
    }
    if ((plans_on_grid(map) || map->options.width > 0) && !pull_taut(map, route)) {
        return false;
    }
    margin_goal goal = choose_goal(map, options, route);
    return goal.clearance == 0 ||
           ((automatic ? keep_margin_within_allowance : keep_margin)(map, goal, route) &&
            (options->smoothing != PIXROUTE_CURVE || round_corners(map, goal, route)));
}

static pixroute_status check_options(const pixroute_smooth_options *options,
                                     const pixroute_path *route, pixroute_error *error) {
    if ((unsigned)options->smoothing > PIXROUTE_UNSMOOTHED ||
        (unsigned)options->margin_kind > PIXROUTE_MARGIN_CENTRE || !(options->margin >= 0) ||
        !(options->spacing == 0 || options->spacing >= 0.01)) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                    "the margin must be 0 or more, and the spacing 0 or at least 0.01 px");
    }
    if (options->spacing > 0 &&
        pixroute_path_length(route) / options->spacing > PIXROUTE_MAX_WAYPOINTS) {
        return FAIL(error, PIXROUTE_TOO_LARGE,
                    "that spacing gives more than %d waypoints; choose a wider one",
                    PIXROUTE_MAX_WAYPOINTS);
    }
    return PIXROUTE_OK;
}

pixroute_status pixroute_smooth(const pixroute_map *map, const pixroute_smooth_options *options,
                                pixroute_path *route, pixroute_error *error) {
    TRY(check_options(options, route, error));
    if (!route_is_clear(map, route)) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT, "the route to smooth is not clear of the walls");
    }
    if (!reshape(map, options, route) ||
        (options->spacing > 0 && !space_evenly(map, options->spacing, route))) {
        route->count = 0;
        return out_of_memory(error);
    }
    if (!route_is_clear(map, route)) {
        route->count = 0;
        return FAIL(error, PIXROUTE_INTERNAL_ERROR,
                    "the smoothed route failed its last check; --smooth none avoids this fault");
    }
    return PIXROUTE_OK;
}
