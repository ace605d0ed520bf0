#include "plan/jump_search.h"

#include "plan/cell_route.h"
#include "plan/queue.h"
#include "plan/search_memory.h"

constexpr uint32_t FROM_START = UINT32_MAX;

/* Of a node's mark: the heading on arrival. */
constexpr int HEADING_BITS = 3;

/* Past this many, jumps are scanned again each time rather than remembered. */
constexpr int MOST_REMEMBERED_JUMPS = 1 << 22;

typedef struct node {
    uint32_t cost, mark, parent;
    uint16_t x, y;
} node;

struct jump_search {
    jump_scanner scanner;
    const landmarks *marks;
    node *nodes;
    search_memory memory; /* its spans are by jump point and heading */
    jump_list jumps;
    queue open;

    cell goal;
    int goal_rays[4]; /* free cells from the goal, by heading */
    bearings goal_bearings;
};

jump_search *jump_search_create(const jump_scanner *scanner, const landmarks *marks) {
    jump_search *search = allocate_zeroed(1, sizeof *search);
    if (!search) {
        return nullptr;
    }
    search->scanner = *scanner;
    search->marks = marks;
    search->nodes = allocate_zeroed(scanner->tables->corners.count, sizeof *search->nodes);
    if (!search->nodes) {
        free(search);
        return nullptr;
    }
    return search;
}

void jump_search_destroy(jump_search *search) {
    if (search) {
        free(search->nodes);
        free(search->memory.spans);
        free(search->jumps.items);
        queue_destroy(&search->open);
        free(search);
    }
}

/* Where a move from one cell to another stops being diagonal. */
static inline cell elbow(cell from, cell to) {
    int steps = min_int(abs(to.x - from.x), abs(to.y - from.y));
    return (cell){from.x + (to.x < from.x ? -steps : steps),
                  from.y + (to.y < from.y ? -steps : steps)};
}

/* The goal is kept out of the scans, so that jumps can be remembered from search to search. */
static inline bool reaches_goal(const jump_search *search, cell from) {
    cell goal = search->goal;
    int across = abs(from.x - goal.x), down = abs(from.y - goal.y);
    int way = across > down ? EAST + (from.x < goal.x) : SOUTH + (from.y < goal.y);
    if (abs(across - down) > search->goal_rays[way]) {
        return false;
    }
    int dx = from.x < goal.x ? -1 : 1, dy = from.y < goal.y ? -1 : 1;
    for (cell here = elbow(from, goal); here.x != from.x; here = (cell){here.x + dx, here.y + dy}) {
        if (!can_step_diagonally(search->scanner.cells, here, dx, dy)) {
            return false;
        }
    }
    return true;
}

static bool begin_search(jump_search *search) {
    size_t corners = search->scanner.tables->corners.count;
    if (!begin_next_search(&search->memory, search->nodes, corners * sizeof *search->nodes,
                           4 * corners)) {
        return false;
    }
    queue_clear(&search->open);
    search->jumps.count = search->memory.remembered;
    return !search->marks->distances || bearings_of(search->marks, &search->scanner, search->goal,
                                                    &search->jumps, &search->goal_bearings);
}

static inline bool find_jumps(jump_search *search, uint32_t corner, span *found) {
    const node *from = &search->nodes[corner];
    heading arrival = (heading)(from->mark & HEADING_BITS);
    span *known =
        search->memory.spans ? &search->memory.spans[4 * (size_t)corner + arrival] : nullptr;
    if (known && known->end) {
        *found = recalled(known);
        return true;
    }
    search->jumps.count = search->memory.remembered;
    if (!jumps_onward(&search->scanner, (cell){from->x, from->y}, arrival, &search->jumps)) {
        return false;
    }
    *found = (span){(uint32_t)search->memory.remembered, (uint32_t)search->jumps.count};
    if (known && found->end < MOST_REMEMBERED_JUMPS) {
        remember(&search->memory, known, *found);
    }
    return true;
}

static inline bool relax(jump_search *search, uint32_t parent, uint32_t cost, uint32_t priority,
                         span found) {
    if (!queue_reserve(&search->open, found.end - found.first)) {
        return false;
    }
    const bearings *distances = search->marks->distances;
    for (uint32_t i = found.first; i < found.end; i++) {
        jump move = search->jumps.items[i];
        uint32_t corner = move.target / 4, through = cost + move.cost;
        node *next = &search->nodes[corner];
        if (next->mark >= search->memory.mark &&
            ((next->mark & CLOSED) || (int32_t)(through - next->cost) >= 0)) {
            continue;
        }
        *next = (node){through, search->memory.mark | move.target % 4, parent, move.x, move.y};
        uint32_t left =
            estimate(&search->scanner.costs, move.x - search->goal.x, move.y - search->goal.y);
        if (distances) {
            uint32_t bound = landmark_estimate(&distances[corner], &search->goal_bearings);
            left = bound > left ? bound : left;
        }
        queue_push(&search->open, grid_key(through + left, corner),
                   through + left == priority && parent != FROM_START);
    }
    return true;
}

static bool trace_back(const jump_search *search, uint32_t corner, cell start,
                       pixroute_path *route) {
    for (cell to = search->goal;; corner = search->nodes[corner].parent) {
        cell from = start;
        if (corner != FROM_START) {
            from = (cell){search->nodes[corner].x, search->nodes[corner].y};
        }
        if (!add_cell(route, to) || !add_cell(route, elbow(from, to))) {
            return false;
        }
        if (corner == FROM_START) {
            return add_cell(route, start);
        }
        to = from;
    }
}

/* Finds the last jump point of a cheapest route. */
static pixroute_status explore(jump_search *search, cell start, uint32_t *last, size_t *expanded) {
    if (!begin_search(search)) {
        return PIXROUTE_OUT_OF_MEMORY;
    }
    if (!jumps_from_anywhere(&search->scanner, start, &search->jumps) ||
        !relax(search, FROM_START, 0, 0,
               (span){(uint32_t)search->memory.remembered, (uint32_t)search->jumps.count})) {
        return PIXROUTE_OUT_OF_MEMORY;
    }
    uint32_t best = 0;
    bool arrived = false;
    for (uint64_t key = 0; queue_pop(&search->open, &key);) {
        uint32_t corner = (uint32_t)key, priority = (uint32_t)(key >> 32);
        node *here = &search->nodes[corner];
        if (here->mark & CLOSED) {
            continue;
        }
        here->mark |= CLOSED;
        ++*expanded;
        if (reaches_goal(search, (cell){here->x, here->y})) {
            uint32_t total =
                here->cost + open_cost(&search->scanner.costs, here->x - search->goal.x,
                                       here->y - search->goal.y);
            if (!arrived || (int32_t)(total - best) < 0) {
                best = total;
                *last = corner;
                arrived = true;
            }
        }
        if (arrived && (int32_t)(priority - best) >= 0) {
            break;
        }
        span found;
        if (!find_jumps(search, corner, &found) ||
            !relax(search, corner, here->cost, priority, found)) {
            return PIXROUTE_OUT_OF_MEMORY;
        }
    }
    return arrived ? PIXROUTE_OK : PIXROUTE_NO_ROUTE;
}

pixroute_status jump_search_run(jump_search *search, cell start, cell goal, pixroute_path *route,
                                size_t *expanded) {
    const grid *cells = search->scanner.cells;
    search->goal = goal;
    for (int way = 0; way < 4; way++) {
        const bitmap *blocked = way < SOUTH ? &cells->rows : &cells->columns;
        search->goal_rays[way] = scan_length(blocked, goal, (heading)way) - 1;
    }
    uint32_t last = FROM_START;
    pixroute_status status =
        reaches_goal(search, start) ? PIXROUTE_OK : explore(search, start, &last, expanded);
    if (status == PIXROUTE_OK && !trace_back(search, last, start, route)) {
        return PIXROUTE_OUT_OF_MEMORY;
    }
    return status;
}
