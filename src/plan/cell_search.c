#include "plan/cell_search.h"

#include <string.h>

#include "plan/cell_route.h"
#include "plan/queue.h"

/* A cell's state is one word: its cost so far, which may wrap round, above these flags. */
constexpr int STEP_BITS = 7;
constexpr int SEEN = 8;
constexpr int CLOSED = 16;
constexpr int COST_SHIFT = 5;

/* States are stored and wiped in square tiles: a search touches memory only near where it goes. */
constexpr int TILE_SHIFT = 4;
constexpr int TILE_SIDE = 1 << TILE_SHIFT;
constexpr int TILE_CELLS = TILE_SIDE * TILE_SIDE;

static const cell STEPS[8] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

struct cell_search {
    const grid *cells;
    const pixroute_map_options *options;
    metric costs;
    size_t tiles_across;
    uint32_t *states;
    bool *tile_is_used;
    uint32_t *used_tiles;
    size_t used_count;
    queue open;
};

cell_search *cell_search_create(const grid *cells, const pixroute_map_options *options) {
    cell_search *search = allocate_zeroed(1, sizeof *search);
    if (!search) {
        return nullptr;
    }
    search->cells = cells;
    search->options = options;
    search->costs = metric_for(options);
    search->tiles_across = (size_t)cells->rows.length / TILE_SIDE + 1;
    size_t tiles = search->tiles_across * ((size_t)cells->rows.lines / TILE_SIDE + 1);
    search->states = allocate_zeroed(tiles * TILE_CELLS, sizeof *search->states);
    search->tile_is_used = allocate_zeroed(tiles, sizeof *search->tile_is_used);
    search->used_tiles = allocate_zeroed(tiles, sizeof *search->used_tiles);
    if (!search->states || !search->tile_is_used || !search->used_tiles) {
        cell_search_destroy(search);
        return nullptr;
    }
    return search;
}

void cell_search_destroy(cell_search *search) {
    if (search) {
        free(search->states);
        free(search->tile_is_used);
        free(search->used_tiles);
        queue_destroy(&search->open);
        free(search);
    }
}

static inline size_t state_index(const cell_search *search, cell place) {
    size_t x = (size_t)place.x, y = (size_t)place.y;
    size_t tile = y / TILE_SIDE * search->tiles_across + x / TILE_SIDE;
    return tile * TILE_CELLS + y % TILE_SIDE * TILE_SIDE + x % TILE_SIDE;
}

static inline void set_state(cell_search *search, size_t index, uint32_t state) {
    search->states[index] = state;
    if (!search->tile_is_used[index / TILE_CELLS]) {
        search->tile_is_used[index / TILE_CELLS] = true;
        search->used_tiles[search->used_count++] = (uint32_t)(index / TILE_CELLS);
    }
}

static void wipe(cell_search *search) {
    while (search->used_count > 0) {
        size_t tile = search->used_tiles[--search->used_count];
        memset(search->states + tile * TILE_CELLS, 0, TILE_CELLS * sizeof *search->states);
        search->tile_is_used[tile] = false;
    }
    queue_clear(&search->open);
}

/* A bit for each of STEPS that may be taken. */
static inline unsigned open_steps(const cell_search *search, cell from) {
    unsigned steps = 0;
    for (int i = 0; i < search->options->moves; i++) {
        steps |= (unsigned)!is_blocked(search->cells, from.x + STEPS[i].x, from.y + STEPS[i].y)
                 << i;
    }
    if (!search->options->cut_corners) {
        steps &= (steps & 1 ? ~0U : ~0x50U) & (steps & 2 ? ~0U : ~0xa0U) &
                 (steps & 4 ? ~0U : ~0x30U) & (steps & 8 ? ~0U : ~0xc0U);
    }
    return steps;
}

static inline uint32_t step_cost(const cell_search *search, int step, cell onto) {
    uint32_t cost = step < 4 ? search->costs.straight : search->costs.diagonal;
    const image *costs = search->options->costs;
    if (costs) {
        int shift = search->options->width > 0; /* a body's grid has two cells to the pixel */
        cost += cost * *pixel_at(costs, (onto.x - 1) >> shift, (onto.y - 1) >> shift) / COST_UNIT;
    }
    return cost;
}

static inline uint64_t key_of(uint32_t priority, cell place) {
    return grid_key(priority, (uint32_t)place.y << 16 | (uint32_t)place.x);
}

static inline void expand(cell_search *search, cell here, cell goal, uint32_t priority) {
    uint32_t cost = priority - estimate(&search->costs, here.x - goal.x, here.y - goal.y);
    for (unsigned steps = open_steps(search, here); steps; steps &= steps - 1) {
        int step = __builtin_ctz(steps);
        cell next = {here.x + STEPS[step].x, here.y + STEPS[step].y};
        size_t index = state_index(search, next);
        uint32_t state = search->states[index];
        if (state & CLOSED) {
            continue;
        }
        uint32_t through = cost + step_cost(search, step, next);
        uint32_t reached = through << COST_SHIFT | SEEN;
        if (state && (int32_t)(reached - (state & ~(uint32_t)STEP_BITS)) >= 0) {
            continue;
        }
        set_state(search, index, reached | (uint32_t)step);
        through += estimate(&search->costs, next.x - goal.x, next.y - goal.y);
        queue_push(&search->open, key_of(through, next), through == priority);
    }
}

static bool trace_back(const cell_search *search, cell start, cell here, pixroute_path *route) {
    while (add_cell(route, here)) {
        if (here.x == start.x && here.y == start.y) {
            return true;
        }
        cell step = STEPS[search->states[state_index(search, here)] & STEP_BITS];
        here = (cell){here.x - step.x, here.y - step.y};
    }
    return false;
}

pixroute_status cell_search_run(cell_search *search, cell start, cell goal, pixroute_path *route,
                                size_t *expanded) {
    wipe(search);
    set_state(search, state_index(search, start), SEEN);
    uint64_t key = key_of(estimate(&search->costs, start.x - goal.x, start.y - goal.y), start);
    do {
        cell here = {(int)(key & 0xffff), (int)(key >> 16 & 0xffff)};
        uint32_t *state = &search->states[state_index(search, here)];
        if (*state & CLOSED) {
            continue;
        }
        *state |= CLOSED;
        ++*expanded;
        if (here.x == goal.x && here.y == goal.y) {
            return trace_back(search, start, goal, route) ? PIXROUTE_OK : PIXROUTE_OUT_OF_MEMORY;
        }
        if (!queue_reserve(&search->open, COUNT_OF(STEPS))) {
            return PIXROUTE_OUT_OF_MEMORY;
        }
        expand(search, here, goal, (uint32_t)(key >> 32));
    } while (queue_pop(&search->open, &key));
    return PIXROUTE_NO_ROUTE;
}
