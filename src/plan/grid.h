/* The blocked cells, packed by row and by column, inside a border of blocked cells. */
#ifndef PIXROUTE_PLAN_GRID_H
#define PIXROUTE_PLAN_GRID_H

#include "base/image.h"
#include "plan/bitmap.h"

/* Cells count from the border: pixel (0, 0) is cell (1, 1). Vertex (x, y) is the top-left corner
 * of cell (x, y). */
typedef struct cell {
    int x, y;
} cell;

typedef struct grid {
    int width, height; /* without the border */
    bitmap rows, columns;
} grid;

/* From a point in pixels to the frame in which a cell spans from its number to the next. */
constexpr double CELL_OFFSET = 1.5;

bool grid_from_floor(grid *made, const image *floor);

/* Where the centre of a body of this radius cannot be. The new grid has a cell for every half
 * pixel, so that a gap of even width has one in its very middle. */
bool grid_for_body(grid *made, const grid *walls, double radius);

void grid_destroy(grid *cells);

static inline bool is_blocked(const grid *cells, int x, int y) {
    return bit_at(&cells->rows, x, y);
}

static inline point centre_of(cell place) {
    return (point){place.x - 1, place.y - 1};
}

static inline point vertex_point(cell vertex) {
    return (point){vertex.x - CELL_OFFSET, vertex.y - CELL_OFFSET};
}

static inline cell cell_under(point place) {
    return (cell){(int)(place.x + CELL_OFFSET), (int)(place.y + CELL_OFFSET)};
}

static inline bool can_step_diagonally(const grid *cells, cell from, int dx, int dy) {
    return !is_blocked(cells, from.x + dx, from.y) && !is_blocked(cells, from.x, from.y + dy) &&
           !is_blocked(cells, from.x + dx, from.y + dy);
}

#endif
