#include "plan/smooth.h"

/* The stretch of an edge between two rows through which the route may pass. */
typedef struct gate {
    double y, left, right;
} gate;

typedef LIST_OF(gate) gate_list;

/* Where the route turns back within a row, it must touch the end of the gate that it came by. */
static bool add_gate(gate_list *gates, gate next) {
    gate *last = gates->count > 0 ? &gates->items[gates->count - 1] : nullptr;
    if (last && last->y == next.y) {
        if (last->left == next.left && last->right == next.right) {
            gates->count--;
            return true;
        }
        last->left = last->right = clamp(next.left, last->left, last->right);
    }
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a list with a count has items
    return APPEND(gates, next);
}

static bool add_crossings(const grid *walls, cell from, cell to, gate_list *gates) {
    int down = to.y > from.y ? 1 : -1;
    int64_t rows = abs(to.y - from.y);
    for (int i = 0; i < rows; i++) {
        int row = from.y + i * down, next = row + down;
        int x =
            (int)(((2 * from.x + 1) * rows + (int64_t)(2 * i + 1) * (to.x - from.x)) / (2 * rows));
        x -= is_blocked(walls, x, row) || is_blocked(walls, x, next); /* it grazes a corner */
        int left = max_int(previous_set(&walls->rows, x, row), previous_set(&walls->rows, x, next));
        int right = min_int(next_set(&walls->rows, x, row), next_set(&walls->rows, x, next));
        point corner = vertex_point((cell){left + 1, max_int(row, next)});
        if (!add_gate(gates, (gate){corner.y, corner.x, right - CELL_OFFSET})) {
            return false;
        }
    }
    return true;
}

/* Finds the next bend, from the slopes that pass every gate so far. Returns its gate. */
static size_t next_bend(const gate_list *gates, size_t first, point *apex) {
    double low = -INFINITY, high = INFINITY;
    size_t low_gate = first, high_gate = first;
    for (size_t i = first;; i++) {
        gate next = gates->items[i];
        double rise = fabs(next.y - apex->y);
        if (rise == 0) {
            apex->x = clamp(apex->x, next.left, next.right);
            return i;
        }
        double left = (next.left - apex->x) / rise, right = (next.right - apex->x) / rise;
        if (left > high) {
            *apex = (point){gates->items[high_gate].right, gates->items[high_gate].y};
            return high_gate;
        }
        if (right < low) {
            *apex = (point){gates->items[low_gate].left, gates->items[low_gate].y};
            return low_gate;
        }
        if (next.left == next.right) {
            *apex = (point){next.left, next.y};
            return i;
        }
        if (left >= low) {
            low = left;
            low_gate = i;
        }
        if (right <= high) {
            high = right;
            high_gate = i;
        }
    }
}

/* The funnel algorithm, with the rows of the grid as its mesh. The route joins cell centres. */
static bool pull_through_gates(const grid *walls, point start, point goal, pixroute_path *route) {
    gate_list gates = {};
    bool made = true;
    for (size_t i = 1; made && i < route->count; i++) {
        made = add_crossings(walls, cell_under(route->points[i - 1]), cell_under(route->points[i]),
                             &gates);
    }
    route->count = 0;
    made = made && add_gate(&gates, (gate){goal.y, goal.x, goal.x}) && path_extend(route, start);
    point apex = start;
    for (size_t i = 0; made && i < gates.count; i++) {
        i = next_bend(&gates, i, &apex);
        made = path_extend(route, apex);
    }
    free(gates.items);
    return made;
}

static bool is_centre(point place) {
    return place.x == floor(place.x) && place.y == floor(place.y);
}

static bool lies_in_cell(point place, point centre) {
    return fabs(place.x - centre.x) <= 0.5 && fabs(place.y - centre.y) <= 0.5;
}

/* The part of a grid route between the cells of its ends; empty for any other route. */
static pixroute_path centres_of(const pixroute_path *route) {
    const point *points = route->points;
    size_t first = !is_centre(points[0]), last = route->count - 1 - !is_centre(last_point(route));
    bool joins_centres =
        lies_in_cell(points[0], points[first]) && lies_in_cell(last_point(route), points[last]);
    for (size_t i = first; i <= last; i++) {
        joins_centres = joins_centres && is_centre(points[i]);
    }
    return (pixroute_path){route->points + first, joins_centres ? last - first + 1 : 0, 0};
}

static bool pull_grid_route(const pixroute_map *map, const pixroute_path *centres,
                            pixroute_path *route) {
    /* Grid routes go diagonally first, so a straight line may find a better side of a pillar. */
    pixroute_path pulled = {};
    bool made = path_append(&pulled, centres) && shortcut(map, nullptr, &pulled) &&
                pull_through_gates(&map->walls, route->points[0], last_point(route), &pulled);
    if (made) {
        path_swap(route, &pulled);
    }
    pixroute_path_free(&pulled);
    return made;
}

/* Replaces a bend with the deepest clear cut across it. */
static bool cut_bend(const pixroute_map *map, point bend, point after, pixroute_path *cut) {
    point before = last_point(cut);
    for (int parts = 2; parts <= 256; parts *= 2) {
        double share = 1.0 / parts;
        point a = rounded(between(bend, before, share)), b = rounded(between(bend, after, share));
        double gain =
            segment_cost(map, a, bend) + segment_cost(map, bend, b) - segment_cost(map, a, b);
        if (gain < 0.003 && !map->options.costs) {
            break;
        }
        if (gain > 0.003 && pixroute_segment_is_clear(map, a, b) &&
            pixroute_segment_is_clear(map, before, a) && pixroute_segment_is_clear(map, b, after)) {
            return path_extend(cut, a) && path_extend(cut, b);
        }
    }
    return path_extend(cut, bend);
}

/* For a body or a floor with costs, which the funnel knows nothing of. */
static bool pull_by_cutting(const pixroute_map *map, pixroute_path *route) {
    pixroute_path cut = {};
    bool made = shortcut(map, nullptr, route);
    for (int round = 0; made && round < 10 && route->count > 2; round++) {
        double length = pixroute_path_length(route);
        cut.count = 0;
        made = path_extend(&cut, route->points[0]);
        for (size_t i = 1; made && i + 1 < route->count; i++) {
            made = cut_bend(map, route->points[i], route->points[i + 1], &cut);
        }
        made = made && path_extend(&cut, last_point(route)) && shortcut(map, nullptr, &cut);
        if (made) {
            path_swap(route, &cut);
        }
        if (pixroute_path_length(route) > length * (1 - 2e-5)) {
            break;
        }
    }
    pixroute_path_free(&cut);
    return made;
}

bool pull_taut(const pixroute_map *map, pixroute_path *route) {
    if (route->count < 3) {
        return true;
    }
    pixroute_path centres = centres_of(route);
    const pixroute_map_options *options = &map->options;
    if (centres.count == 0 || options->width > 0 || options->costs || options->cut_corners) {
        return pull_by_cutting(map, route);
    }
    return pull_grid_route(map, &centres, route);
}
