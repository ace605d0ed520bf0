#include "plan/map.h"

#include "base/status.h"
#include "plan/cell_search.h"
#include "plan/clearance.h"
#include "plan/sight.h"

/* Landmarks cost about as much as this many long searches without them. */
constexpr int SEARCHES_THAT_PAY_FOR_LANDMARKS = 300;

pixroute_map_options pixroute_default_map_options() {
    return (pixroute_map_options){
        .moves = 8, .straight_cost = 1, .diagonal_cost = M_SQRT2, .expected_searches = 1};
}

static pixroute_status check_options(const image *floor, const pixroute_map_options *options,
                                     pixroute_error *error) {
    const image *costs = options->costs;
    double ratio = options->diagonal_cost / options->straight_cost;
    const char *fault = nullptr;
    if (floor->channels != 1 || !floor->pixels) {
        fault = "a floor is an image of one channel";
    } else if ((unsigned)options->planner > PIXROUTE_STRAIGHT ||
               (unsigned)options->heuristic > PIXROUTE_MANHATTAN) {
        fault = "there is no such planner or heuristic";
    } else if (options->moves != 4 && options->moves != 8) {
        fault = "the moves must be 4 or 8";
    } else if (!(options->straight_cost > 0 && ratio >= 0.01 && ratio <= 100)) {
        fault = "the step costs must be above 0 and within 100 times of each other";
    } else if (!(options->width >= 0 && isfinite(options->width))) {
        fault = "the body's width must be 0 or more";
    } else if (costs && (costs->channels != 1 || costs->width != floor->width ||
                         costs->height != floor->height)) {
        fault = "the costs must be one channel of the floor's size";
    }
    return fault ? FAIL(error, PIXROUTE_BAD_ARGUMENT, "%s", fault)
                 : check_image_size(floor->width, floor->height, error);
}

/* Settings that cannot apply are dropped here, so that nothing later has to ask. */
static pixroute_map_options effective_options(pixroute_map_options options) {
    if (options.planner == PIXROUTE_ANY_ANGLE || options.planner == PIXROUTE_STRAIGHT) {
        pixroute_map_options plain = pixroute_default_map_options();
        plain.planner = options.planner;
        plain.width = options.width;
        return plain;
    }
    options.cut_corners = options.cut_corners && options.width == 0 && options.moves == 8;
    return options;
}

static bool prepare_jumps(pixroute_map *map) {
    const pixroute_map_options *options = &map->options;
    metric costs = metric_for(options);
    bool searches_cells =
        plans_on_grid(map) || (options->planner == PIXROUTE_ANY_ANGLE && options->width > 0);
    map->uses_jumps = searches_cells && options->moves == 8 && !options->cut_corners &&
                      !options->costs && costs.diagonal > costs.straight &&
                      costs.diagonal < 2 * costs.straight;
    if (!map->uses_jumps) {
        return true;
    }
    map->scanner = (jump_scanner){map->searched, &map->jumps, costs};
    bool wants_landmarks = options->planner == PIXROUTE_ASTAR &&
                           options->heuristic == PIXROUTE_OCTILE &&
                           options->expected_searches >= SEARCHES_THAT_PAY_FOR_LANDMARKS;
    return jump_tables_create(&map->jumps, map->searched) &&
           (!wants_landmarks || landmarks_create(&map->marks, &map->scanner));
}

pixroute_status pixroute_map_create(const image *floor, const pixroute_map_options *options,
                                    pixroute_map **made, pixroute_error *error) {
    *made = nullptr;
    TRY(check_options(floor, options, error));
    pixroute_map *map = allocate_zeroed(1, sizeof *map);
    if (!map) {
        return out_of_memory(error);
    }
    bool has_body = options->width > 0;
    map->options = effective_options(*options);
    map->searched = has_body ? &map->body : &map->walls;
    map->cells_per_pixel = has_body ? 2 : 1;
    if (!grid_from_floor(&map->walls, floor) ||
        (has_body && !grid_for_body(&map->body, &map->walls, body_radius(map))) ||
        !prepare_jumps(map)) {
        pixroute_map_destroy(map);
        return out_of_memory(error);
    }
    *made = map;
    return PIXROUTE_OK;
}

void pixroute_map_destroy(pixroute_map *map) {
    if (map) {
        landmarks_destroy(&map->marks);
        jump_tables_destroy(&map->jumps);
        grid_destroy(&map->body);
        grid_destroy(&map->walls);
        free(map);
    }
}

bool pixroute_segment_is_clear(const pixroute_map *map, point a, point b) {
    return in_sight(&map->walls, a, b, PINCHES_BLOCK) &&
           keeps_clear(&map->walls, a, b, body_radius(map));
}

bool route_is_clear(const pixroute_map *map, const pixroute_path *route) {
    for (size_t i = 0; i < route->count; i++) {
        point a = route->points[i > 0 ? i - 1 : 0], b = route->points[i];
        if (map->options.cut_corners ? !in_sight(&map->walls, a, b, PINCHES_PASS)
                                     : !pixroute_segment_is_clear(map, a, b)) {
            return false;
        }
    }
    return route->count > 0;
}

double pixroute_clearance(const pixroute_map *map, point place, double limit) {
    if (!lies_within(place, map->walls.width, map->walls.height) || !(limit > 0)) {
        return 0;
    }
    return nearest_wall(&map->walls, place, limit).distance;
}

double segment_cost(const pixroute_map *map, point a, point b) {
    double length = distance(a, b);
    if (!map->options.costs) {
        return length;
    }
    int samples = (int)(2 * length) + 1;
    double extra = 0;
    for (int i = 0; i < samples; i++) {
        extra += *pixel_under(map->options.costs, between(a, b, (i + 0.5) / samples));
    }
    return length * (1 + extra / samples / COST_UNIT);
}

bool footing_for(const pixroute_map *map, point place, cell *found) {
    if (!pixroute_segment_is_clear(map, place, place)) {
        return false;
    }
    if (map->searched == &map->walls) {
        return free_cell_at(&map->walls, place, found);
    }
    point fine = to_searched(map, place);
    double best = INFINITY;
    for (int i = 0; i < 4; i++) {
        cell other = {(int)fine.x + 1 + i % 2, (int)fine.y + 1 + i / 2};
        double apart = distance(centre_of(other), fine);
        if (apart < best && !is_blocked(&map->body, other.x, other.y) &&
            pixroute_segment_is_clear(map, place, from_searched(map, centre_of(other)))) {
            best = apart;
            *found = other;
        }
    }
    return isfinite(best);
}

bool searched_footing(const pixroute_map *map, point place, point *found) {
    cell footing;
    if (!footing_for(map, place, &footing)) {
        return false;
    }
    *found = map->searched == &map->walls ? rounded(place) : centre_of(footing);
    return true;
}

bool pixroute_snap(const pixroute_map *map, double limit, point *place) {
    cell found;
    point standing = rounded(*place);
    if (!lies_within(standing, map->walls.width, map->walls.height) || !(limit >= 0)) {
        return false;
    }
    if (!in_sight(&map->walls, standing, standing, PINCHES_BLOCK)) {
        if (!nearest_free_cell(&map->walls, standing, limit, &found)) {
            return false;
        }
        standing = centre_of(found);
    }
    if (!footing_for(map, standing, &found)) {
        if (!nearest_free_cell(&map->body, to_searched(map, standing), 2 * limit, &found)) {
            return false;
        }
        point roomy = from_searched(map, centre_of(found));
        if (distance(roomy, *place) > limit ||
            !in_sight(&map->walls, standing, roomy, PINCHES_BLOCK)) {
            return false;
        }
        standing = roomy;
    }
    *place = standing;
    return true;
}
