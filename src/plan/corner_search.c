#include "plan/corner_search.h"

#include "plan/sight.h"

/* Of a node's mark: the way that a route turns there. */
constexpr int TURN_MASK = (1 << TURN_BITS) - 1;

/* A key leaves 38 bits for the priority: two millionths of a pixel, over half a million pixels. */
constexpr int CORNER_BITS = 26;
constexpr int CORNER_MASK = (1 << CORNER_BITS) - 1;
constexpr int PRIORITY_PARTS = 1 << 19;

constexpr uint32_t FROM_SOURCE = 0x80000000U;

/* A span with this end has been swept once, for one wedge only. */
constexpr uint32_t SEEN_ONCE = UINT32_MAX;

constexpr int MOST_REMEMBERED_SIGHTINGS = 1 << 23;

pixroute_status corner_search_create(corner_search *search, const grid *cells) {
    *search = (corner_search){};
    if (!sweeper_create(&search->sweep, cells)) {
        return PIXROUTE_OUT_OF_MEMORY;
    }
    if (search->sweep.corners.count > CORNER_MASK) {
        return PIXROUTE_TOO_LARGE;
    }
    search->nodes = allocate_zeroed(search->sweep.corners.count, sizeof *search->nodes);
    return search->nodes ? PIXROUTE_OK : PIXROUTE_OUT_OF_MEMORY;
}

void corner_search_destroy(corner_search *search) {
    sweeper_destroy(&search->sweep);
    free(search->nodes);
    free(search->memory.spans);
    free(search->sightings.items);
    free(search->sources.items);
    queue_destroy(&search->open);
}

bool corner_search_begin(corner_search *search) {
    size_t corners = search->sweep.corners.count;
    /* A visitor must see every sweep, so none is remembered for it. */
    if (!begin_next_search(&search->memory, search->nodes, corners * sizeof *search->nodes,
                           search->sweep.visit ? 0 : 2 * corners)) {
        return false;
    }
    queue_clear(&search->open);
    search->sources.count = search->expanded = 0;
    search->has_goal = false;
    return true;
}

static inline point place_of(const corner_search *search, uint32_t node) {
    return node & FROM_SOURCE ? search->sources.items[node & ~FROM_SOURCE]
                              : (point){search->nodes[node].x, search->nodes[node].y};
}

static inline void relax(corner_search *search, uint32_t parent, point origin, sighting seen) {
    point place = {seen.x, seen.y};
    uint32_t corner = seen.corner >> TURN_BITS;
    corner_node *next = &search->nodes[corner];
    double through = search->cost_here + distance(origin, place);
    if (next->mark >= search->memory.mark && through >= next->cost - 1e-9) {
        return;
    }
    *next = (corner_node){through, search->memory.mark | (seen.corner & TURN_MASK), parent, seen.x,
                          seen.y};
    through += search->has_goal ? distance(place, search->goal) : 0;
    queue_push(&search->open, (uint64_t)(int64_t)(through * PRIORITY_PARTS) << CORNER_BITS | corner,
               false);
}

bool corner_search_add_source(corner_search *search, point source, double cost) {
    uint32_t parent = FROM_SOURCE | (uint32_t)search->sources.count;
    point origin = in_cells(source);
    search->cost_here = cost;
    search->sightings.count = search->memory.remembered;
    if (!APPEND(&search->sources, origin) ||
        !sweep_all_round(&search->sweep, origin, &search->sightings) ||
        !queue_reserve(&search->open, search->sightings.count - search->memory.remembered)) {
        return false;
    }
    for (size_t i = search->memory.remembered; i < search->sightings.count; i++) {
        relax(search, parent, origin, search->sightings.items[i]);
    }
    return true;
}

/* Where a taut route can go from a corner: between straight on and the wall. */
typedef struct bend {
    point origin;
    point arrival; /* mirrored into the positive quadrant */
    int across, down;
    bool to_level;
} bend;

static inline bend bend_at(const corner_search *search, uint32_t corner) {
    const corner_node *node = &search->nodes[corner];
    point origin = {node->x, node->y}, arrival = minus(origin, place_of(search, node->parent));
    return (bend){origin,
                  {fabs(arrival.x), fabs(arrival.y)},
                  node->mark & TURN_EAST ? 1 : -1,
                  node->mark & TURN_SOUTH ? 1 : -1,
                  node->mark & TURN_TO_LEVEL};
}

/* For a target in the bend's quadrant. */
static inline bool is_taut(const bend *turn, point target) {
    double side = fabs(target.x - turn->origin.x) * turn->arrival.y -
                  fabs(target.y - turn->origin.y) * turn->arrival.x;
    return (turn->to_level ? side : -side) > -1e-7;
}

/* The first visit sweeps only the wedge in hand. A second sweeps the quadrant, and keeps it. */
static bool find_sightings(corner_search *search, uint32_t corner, const bend *turn, span *found) {
    span *known =
        search->memory.spans ? &search->memory.spans[2 * corner + (turn->down > 0)] : nullptr;
    if (known && known->end && known->end != SEEN_ONCE) {
        *found = recalled(known);
        return true;
    }
    bool keep = known && known->end && search->memory.remembered < MOST_REMEMBERED_SIGHTINGS;
    wedge rays = {turn->origin, turn->across, turn->down, 0, INFINITY};
    if (!keep) {
        *(turn->to_level ? &rays.low : &rays.high) = turn->arrival.x / turn->arrival.y;
    }
    search->sightings.count = search->memory.remembered;
    if (!sweep_wedge(&search->sweep, rays, &search->sightings)) {
        return false;
    }
    *found = (span){(uint32_t)search->memory.remembered, (uint32_t)search->sightings.count};
    if (keep) {
        remember(&search->memory, known, *found);
    } else if (known) {
        known->end = SEEN_ONCE;
    }
    return true;
}

static bool expand(corner_search *search, uint32_t corner, const bend *turn) {
    span found;
    search->cost_here = search->nodes[corner].cost;
    if (!find_sightings(search, corner, turn, &found) ||
        !queue_reserve(&search->open, found.end - found.first)) {
        return false;
    }
    for (uint32_t i = found.first; i < found.end; i++) {
        sighting seen = search->sightings.items[i];
        if (is_taut(turn, (point){seen.x, seen.y})) {
            relax(search, corner, turn->origin, seen);
        }
    }
    return true;
}

static bool close_next(corner_search *search, uint32_t *corner) {
    for (uint64_t key = 0; queue_pop(&search->open, &key);) {
        *corner = (uint32_t)key & CORNER_MASK;
        if (!(search->nodes[*corner].mark & CLOSED)) {
            search->nodes[*corner].mark |= CLOSED;
            search->expanded++;
            return true;
        }
    }
    return false;
}

bool corner_search_exhaust(corner_search *search) {
    for (uint32_t corner = 0; close_next(search, &corner);) {
        bend turn = bend_at(search, corner);
        if (!expand(search, corner, &turn)) {
            return false;
        }
    }
    return true;
}

double cost_to_corner(const corner_search *search, sighting corner) {
    const corner_node *node = &search->nodes[corner.corner >> TURN_BITS];
    return node->mark >= search->memory.mark ? node->cost : INFINITY;
}

static bool sees_goal(const corner_search *search, const bend *turn, point goal) {
    point offset = minus(search->goal, turn->origin);
    return offset.x * turn->across >= 0 && offset.y * turn->down >= 0 &&
           is_taut(turn, search->goal) &&
           in_sight(search->sweep.cells, minus(turn->origin, (point){CELL_OFFSET, CELL_OFFSET}),
                    goal, PINCHES_BLOCK);
}

static bool trace_back(const corner_search *search, uint32_t node, point start, point goal,
                       pixroute_path *route) {
    bool added = path_extend(route, goal);
    for (; added && !(node & FROM_SOURCE); node = search->nodes[node].parent) {
        added =
            path_extend(route, vertex_point((cell){search->nodes[node].x, search->nodes[node].y}));
    }
    return added && path_extend(route, start);
}

pixroute_status corner_search_run(corner_search *search, point start, point goal,
                                  pixroute_path *route) {
    uint32_t corner = FROM_SOURCE;
    search->expanded = 0;
    bool found = in_sight(search->sweep.cells, start, goal, PINCHES_BLOCK);
    if (!found) {
        if (!corner_search_begin(search)) {
            return PIXROUTE_OUT_OF_MEMORY;
        }
        search->has_goal = true;
        search->goal = in_cells(goal);
        if (!corner_search_add_source(search, start, 0)) {
            return PIXROUTE_OUT_OF_MEMORY;
        }
    }
    /* The estimate of a corner that sees the goal is exact, so the first such corner is best. */
    while (!found) {
        if (!close_next(search, &corner)) {
            return PIXROUTE_NO_ROUTE;
        }
        bend turn = bend_at(search, corner);
        found = sees_goal(search, &turn, goal);
        if (!found && !expand(search, corner, &turn)) {
            return PIXROUTE_OUT_OF_MEMORY;
        }
    }
    return trace_back(search, corner, start, goal, route) ? PIXROUTE_OK : PIXROUTE_OUT_OF_MEMORY;
}
