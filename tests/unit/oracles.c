/* Answers found the plain way, sharing nothing with the library. */
#include "support.h"

constexpr double SLACK = 1e-7;

/* Dijkstra's search with no queue: `edge` gives infinity for nodes that are not joined. */
typedef double (*edge_cost)(const void *context, int from, int to);

static double cheapest(int count, int from, int to, edge_cost edge, const void *context) {
    double *costs = calloc((size_t)count, sizeof *costs);
    bool *done = calloc((size_t)count, sizeof *done);
    ck_assert(costs && done && to < count);
    for (int i = 0; i < count; i++) {
        costs[i] = i == from ? 0 : INFINITY;
    }
    for (int here = from; here >= 0 && here != to;) {
        done[here] = true;
        int next = -1;
        for (int i = 0; i < count; i++) {
            if (!done[i]) {
                costs[i] = fmin(costs[i], costs[here] + edge(context, here, i));
                next = isfinite(costs[i]) && (next < 0 || costs[i] < costs[next]) ? i : next;
            }
        }
        here = next;
    }
    double cost = costs[to];
    free(costs);
    free(done);
    return cost;
}

static bool try_step(const pixroute_image *floor, const pixroute_map_options *options,
                     double *costs, int x, int y, int dx, int dy) {
    bool slanted = dx && dy;
    if (!walkable(floor, x + dx, y + dy) || (slanted && options->moves == 4) ||
        (slanted && !options->cut_corners &&
         !(walkable(floor, x + dx, y) && walkable(floor, x, y + dy)))) {
        return false;
    }
    int target = (y + dy) * floor->width + x + dx;
    double step = slanted ? options->diagonal_cost : options->straight_cost;
    step *= options->costs ? 1 + options->costs->pixels[target] / 10.0 : 1;
    if (costs[y * floor->width + x] + step >= costs[target] - 1e-12) {
        return false;
    }
    costs[target] = costs[y * floor->width + x] + step;
    return true;
}

double naive_dijkstra(const pixroute_image *floor, const pixroute_map_options *options,
                      pixroute_point from, pixroute_point to) {
    int count = floor->width * floor->height, waiting = 1;
    double *costs = malloc((size_t)count * sizeof *costs);
    int *open = malloc(8 * (size_t)count * sizeof *open);
    ck_assert(costs && open);
    open[0] = (int)from.y * floor->width + (int)from.x;
    for (int i = 0; i < count; i++) {
        costs[i] = i == open[0] ? 0 : INFINITY;
    }
    while (waiting > 0) {
        int best = 0;
        for (int i = 1; i < waiting; i++) {
            best = costs[open[i]] < costs[open[best]] ? i : best;
        }
        int x = open[best] % floor->width, y = open[best] / floor->width;
        open[best] = open[--waiting];
        for (int i = 0; i < 9; i++) {
            if (i != 4 && try_step(floor, options, costs, x, y, i % 3 - 1, i / 3 - 1)) {
                open[waiting++] = (y + i / 3 - 1) * floor->width + x + i % 3 - 1;
            }
        }
    }
    double cost = costs[(int)to.y * floor->width + (int)to.x];
    free(costs);
    free(open);
    return cost;
}

/* Clips the segment to the box, one pair of sides at a time. */
static bool meets_box(pixroute_point a, pixroute_point b, double x0, double y0, double x1,
                      double y1) {
    const double starts[] = {a.x, a.y}, runs[] = {b.x - a.x, b.y - a.y};
    const double lows[] = {x0, y0}, highs[] = {x1, y1};
    double enter = 0, leave = 1;
    for (int axis = 0; axis < 2; axis++) {
        if (runs[axis] == 0) {
            if (starts[axis] < lows[axis] || starts[axis] > highs[axis]) {
                return false;
            }
            continue;
        }
        double one = (lows[axis] - starts[axis]) / runs[axis];
        double other = (highs[axis] - starts[axis]) / runs[axis];
        enter = fmax(enter, fmin(one, other));
        leave = fmin(leave, fmax(one, other));
    }
    return enter <= leave;
}

static bool hits_pixel(const pixroute_image *floor, pixroute_point a, pixroute_point b, int x,
                       int y) {
    double half = 0.5 - SLACK;
    if (meets_box(a, b, x - half, y - half, x + half + !walkable(floor, x + 1, y), y + half) ||
        meets_box(a, b, x - half, y - half, x + half, y + half + !walkable(floor, x, y + 1))) {
        return true;
    }
    for (int side = -1; side <= 1; side += 2) {
        double corner = x + side * 0.5;
        if (!walkable(floor, x + side, y + 1) && walkable(floor, x + side, y) &&
            walkable(floor, x, y + 1) &&
            meets_box(a, b, corner - SLACK, y + half, corner + SLACK, y + 0.5 + SLACK)) {
            return true;
        }
    }
    return false;
}

bool collides(const pixroute_image *floor, pixroute_point a, pixroute_point b) {
    for (int y = (int)fmin(a.y, b.y) - 2; y <= fmax(a.y, b.y) + 1; y++) {
        for (int x = (int)fmin(a.x, b.x) - 2; x <= fmax(a.x, b.x) + 2; x++) {
            double aside = (x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x);
            if (fabs(aside) <= 2 * (fabs(b.x - a.x) + fabs(b.y - a.y)) && !walkable(floor, x, y) &&
                hits_pixel(floor, a, b, x, y)) {
                return true;
            }
        }
    }
    return false;
}

bool route_collides(const pixroute_image *floor, const pixroute_path *route) {
    for (size_t i = 1; i < route->count; i++) {
        if (collides(floor, route->points[i - 1], route->points[i])) {
            return true;
        }
    }
    return false;
}

static double clearance_at(const pixroute_image *floor, double px, double py, double least) {
    int reach = (int)fmin(least + 2, floor->width);
    for (int y = (int)py - reach; y <= (int)py + reach; y++) {
        for (int x = (int)px - reach; x <= (int)px + reach; x++) {
            if (!walkable(floor, x, y)) {
                least =
                    fmin(least, hypot(fmax(0, fabs(px - x) - 0.5), fmax(0, fabs(py - y) - 0.5)));
            }
        }
    }
    return least;
}

double least_clearance(const pixroute_image *floor, const pixroute_path *route) {
    double least = INFINITY;
    for (size_t i = 1; i < route->count; i++) {
        pixroute_point a = route->points[i - 1], b = route->points[i];
        int steps = (int)(5 * apart(a, b)) + 1;
        for (int step = 0; step <= steps; step++) {
            least = clearance_at(floor, a.x + (b.x - a.x) * step / steps,
                                 a.y + (b.y - a.y) * step / steps, least);
        }
    }
    return least;
}

typedef struct corners {
    const pixroute_image *floor;
    pixroute_path places;
} corners;

static double sight_line(const void *context, int from, int to) {
    const corners *graph = context;
    pixroute_point a = graph->places.points[from], b = graph->places.points[to];
    return collides(graph->floor, a, b) ? INFINITY : apart(a, b);
}

double visibility_graph_distance(const pixroute_image *floor, pixroute_point from,
                                 pixroute_point to) {
    corners graph = {.floor = floor};
    ck_assert(pixroute_path_add(&graph.places, from) && pixroute_path_add(&graph.places, to));
    for (int y = 1; y < floor->height; y++) {
        for (int x = 1; x < floor->width; x++) {
            int open = walkable(floor, x - 1, y - 1) + walkable(floor, x, y - 1) +
                       walkable(floor, x - 1, y) + walkable(floor, x, y);
            if (open == 3 && !pixroute_path_add(&graph.places, AT(x - 0.5, y - 0.5))) {
                ck_abort_msg("out of memory");
            }
        }
    }
    double length = cheapest((int)graph.places.count, 0, 1, sight_line, &graph);
    pixroute_path_free(&graph.places);
    return length;
}
