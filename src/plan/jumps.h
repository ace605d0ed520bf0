/* Jump points: the cells beside convex corners, where alone a shortest grid route need turn. */
#ifndef PIXROUTE_PLAN_JUMPS_H
#define PIXROUTE_PLAN_JUMPS_H

#include "base/memory.h"
#include "plan/grid.h"
#include "plan/metric.h"

typedef enum heading {
    EAST,
    WEST,
    SOUTH,
    NORTH
} heading;

typedef struct jump_tables {
    bitmap stops[4]; /* by heading: blocked cells, and those where a way opens to the side */
    bitmap corners;  /* every jump point, numbered */
} jump_tables;

bool jump_tables_create(jump_tables *tables, const grid *cells);
void jump_tables_destroy(jump_tables *tables);

/* A move to a jump point: diagonally first, then straight. */
typedef struct jump {
    uint32_t target; /* the jump point's number times 4, plus the heading on arrival */
    uint32_t cost;
    uint16_t x, y;
} jump;

typedef LIST_OF(jump) jump_list;

typedef struct jump_scanner {
    const grid *cells;
    const jump_tables *tables;
    metric costs;
} jump_scanner;

/* These add to the list, and return false when memory runs out. */
bool jumps_from_anywhere(const jump_scanner *scanner, cell from, jump_list *found);
bool jumps_onward(const jump_scanner *scanner, cell from, heading arrival, jump_list *found);

/* Where a straight scan from `from` meets a set bit; the bitmap runs along the heading. */
static inline int scan_length(const bitmap *stops, cell from, heading way) {
    int at = way < SOUTH ? from.x : from.y, line = way < SOUTH ? from.y : from.x;
    return way % 2 ? at - previous_set(stops, at - 1, line) : next_set(stops, at + 1, line) - at;
}

static inline cell cell_towards(cell from, heading way, int steps) {
    steps = way % 2 ? -steps : steps;
    return way < SOUTH ? (cell){from.x + steps, from.y} : (cell){from.x, from.y + steps};
}

static inline jump jump_to(const jump_scanner *scanner, cell from, cell to, heading arrival) {
    return (jump){bit_rank(&scanner->tables->corners, to.x, to.y) * 4 + arrival,
                  open_cost(&scanner->costs, to.x - from.x, to.y - from.y), (uint16_t)to.x,
                  (uint16_t)to.y};
}

#endif
