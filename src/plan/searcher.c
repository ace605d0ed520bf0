/* Hands a search to the engine that the map's options call for. */
#include "base/status.h"
#include "plan/cell_search.h"
#include "plan/corner_search.h"
#include "plan/jump_search.h"
#include "plan/map.h"

struct pixroute_searcher {
    const pixroute_map *map;
    jump_search *jumps;
    cell_search *cells;
    corner_search corners;
    pixroute_path found, bends;
    size_t expanded;
};

pixroute_status pixroute_searcher_create(const pixroute_map *map, pixroute_searcher **made) {
    pixroute_searcher *searcher = allocate_zeroed(1, sizeof *searcher);
    *made = nullptr;
    if (!searcher) {
        return PIXROUTE_OUT_OF_MEMORY;
    }
    searcher->map = map;
    bool allocated = true;
    if (map->uses_jumps) {
        searcher->jumps = jump_search_create(&map->scanner, &map->marks);
        allocated = searcher->jumps != nullptr;
    } else if (plans_on_grid(map)) {
        searcher->cells = cell_search_create(map->searched, &map->options);
        allocated = searcher->cells != nullptr;
    }
    pixroute_status status = memory_status(allocated, nullptr);
    if (status == PIXROUTE_OK && map->options.planner == PIXROUTE_ANY_ANGLE) {
        status = corner_search_create(&searcher->corners, map->searched);
    }
    if (status != PIXROUTE_OK) {
        pixroute_searcher_destroy(searcher);
        return status;
    }
    *made = searcher;
    return PIXROUTE_OK;
}

void pixroute_searcher_destroy(pixroute_searcher *searcher) {
    if (searcher) {
        jump_search_destroy(searcher->jumps);
        cell_search_destroy(searcher->cells);
        corner_search_destroy(&searcher->corners);
        pixroute_path_free(&searcher->found);
        pixroute_path_free(&searcher->bends);
        free(searcher);
    }
}

size_t pixroute_searcher_expanded(const pixroute_searcher *searcher) {
    return searcher->expanded;
}

static pixroute_status add_grid_route(pixroute_searcher *searcher, cell start, cell goal,
                                      pixroute_path *route) {
    pixroute_path *found = &searcher->found;
    found->count = 0;
    TRY(searcher->jumps
            ? jump_search_run(searcher->jumps, start, goal, found, &searcher->expanded)
            : cell_search_run(searcher->cells, start, goal, found, &searcher->expanded));
    for (size_t i = found->count; i-- > 0;) {
        TRY(memory_status(path_extend(route, from_searched(searcher->map, found->points[i])),
                          nullptr));
    }
    return PIXROUTE_OK;
}

static pixroute_status find_bends(pixroute_searcher *searcher, point from, point to,
                                  pixroute_path *bends) {
    bends->count = 0;
    pixroute_status status = corner_search_run(&searcher->corners, from, to, bends);
    searcher->expanded += searcher->corners.expanded;
    path_reverse(bends);
    return status;
}

/* The free cell diagonally across a corner from its blocked one; for a centre, its own cell. */
static cell cell_beside(const grid *cells, point bend) {
    cell vertex = cell_under(bend);
    for (int i = 0; i < 4 && bend.x != floor(bend.x); i++) {
        if (is_blocked(cells, vertex.x - i % 2, vertex.y - i / 2)) {
            return (cell){vertex.x - 1 + i % 2, vertex.y - 1 + i / 2};
        }
    }
    return vertex;
}

/* The corners of a body's grid lie a little too near the walls, so each bend moves to the cell
 * beside it, and grid steps join those that then do not see each other. */
static pixroute_status add_body_route(pixroute_searcher *searcher, cell start, cell goal,
                                      pixroute_path *route) {
    const pixroute_map *map = searcher->map;
    TRY(find_bends(searcher, centre_of(start), centre_of(goal), &searcher->bends));
    cell previous = start;
    for (size_t i = 0; i < searcher->bends.count; i++) {
        cell next = cell_beside(map->searched, searcher->bends.points[i]);
        point place = from_searched(map, centre_of(next));
        TRY(pixroute_segment_is_clear(map, last_point(route), place)
                ? memory_status(path_extend(route, place), nullptr)
                : add_grid_route(searcher, previous, next, route));
        previous = next;
    }
    return PIXROUTE_OK;
}

static pixroute_status find_route(pixroute_searcher *searcher, point from, point to,
                                  pixroute_path *route) {
    const pixroute_map *map = searcher->map;
    cell start, goal;
    if (!footing_for(map, from, &start)) {
        return PIXROUTE_START_BLOCKED;
    }
    if (!footing_for(map, to, &goal)) {
        return PIXROUTE_GOAL_BLOCKED;
    }
    if (map->options.planner == PIXROUTE_ANY_ANGLE && map->options.width == 0) {
        return find_bends(searcher, from, to, route);
    }
    TRY(memory_status(path_extend(route, from), nullptr));
    if (plans_on_grid(map) && !same_point(from, to)) {
        TRY(add_grid_route(searcher, start, goal, route));
    } else if (!pixroute_segment_is_clear(map, from, to)) {
        TRY(map->options.planner == PIXROUTE_STRAIGHT
                ? PIXROUTE_NO_ROUTE
                : add_body_route(searcher, start, goal, route));
    }
    return memory_status(path_extend(route, to), nullptr);
}

pixroute_status pixroute_search(pixroute_searcher *searcher, point from, point to,
                                pixroute_path *route) {
    const grid *walls = &searcher->map->walls;
    route->count = searcher->expanded = 0;
    if (!lies_within(from, walls->width, walls->height) ||
        !lies_within(to, walls->width, walls->height)) {
        return PIXROUTE_OFF_PICTURE;
    }
    pixroute_status status = find_route(searcher, rounded(from), rounded(to), route);
    route->count = status == PIXROUTE_OK ? route->count : 0;
    return status;
}
