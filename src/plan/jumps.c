#include "plan/jumps.h"

/* Moving along a line, a way opens where a neighbouring line turns from blocked to free. */
static bool find_stops(const bitmap *blocked, bitmap *forwards, bitmap *backwards) {
    if (!bitmap_create(forwards, blocked->length, blocked->lines) ||
        !bitmap_create(backwards, blocked->length, blocked->lines)) {
        return false;
    }
    size_t stride = blocked->stride, end = bitmap_words(blocked) - stride;
    uint64_t *restrict ahead = forwards->words, *restrict back = backwards->words;
    for (size_t i = stride; i < end; i++) {
        const uint64_t *here = blocked->words + i, *above = here - stride, *below = here + stride;
        ahead[i] = *here | (~bits_before(here) &
                            ((bits_before(above) & ~*above) | (bits_before(below) & ~*below)));
        back[i] = *here | (~bits_after(here) &
                           ((bits_after(above) & ~*above) | (bits_after(below) & ~*below)));
    }
    for (size_t i = 0; i < stride; i++) {
        ahead[i] = back[i] = ahead[end + i] = back[end + i] = ALL_BITS;
    }
    bitmap_summarise(forwards);
    bitmap_summarise(backwards);
    return true;
}

bool jump_tables_create(jump_tables *tables, const grid *cells) {
    *tables = (jump_tables){};
    if (!find_stops(&cells->rows, &tables->stops[EAST], &tables->stops[WEST]) ||
        !find_stops(&cells->columns, &tables->stops[SOUTH], &tables->stops[NORTH]) ||
        !bitmap_create(&tables->corners, cells->rows.length, cells->rows.lines)) {
        return false;
    }
    uint64_t *restrict corners = tables->corners.words;
    const uint64_t *east = tables->stops[EAST].words, *west = tables->stops[WEST].words;
    const uint64_t *blocked = cells->rows.words;
    for (size_t i = 0, words = bitmap_words(&cells->rows); i < words; i++) {
        corners[i] = (east[i] | west[i]) & ~blocked[i];
    }
    return bitmap_number(&tables->corners);
}

void jump_tables_destroy(jump_tables *tables) {
    for (int way = 0; way < 4; way++) {
        bitmap_destroy(&tables->stops[way]);
    }
    bitmap_destroy(&tables->corners);
}

/* `blocked` runs the same way as `stops`. The list must have room. Returns the scan's length. */
static ALWAYS_INLINE int scan_for_jump(const jump_scanner *scanner, const bitmap *stops,
                                       const bitmap *blocked, cell origin, cell from, heading way,
                                       jump_list *found) {
    int length = scan_length(stops, from, way);
    cell stop = cell_towards(from, way, length);
    if (!(way < SOUTH ? bit_at(blocked, stop.x, stop.y) : bit_at(blocked, stop.y, stop.x))) {
        found->items[found->count++] = jump_to(scanner, origin, stop, way);
    }
    return length;
}

static bool jump_straight(const jump_scanner *scanner, cell from, heading way, jump_list *found) {
    const grid *cells = scanner->cells;
    if (!RESERVE(found, found->count + 1)) {
        return false;
    }
    scan_for_jump(scanner, &scanner->tables->stops[way],
                  way < SOUTH ? &cells->rows : &cells->columns, from, from, way, found);
    return true;
}

static ALWAYS_INLINE bool walk_diagonal(const jump_scanner *scanner, cell from, heading across,
                                        heading down, jump_list *found) {
    const grid cells = *scanner->cells;
    const bitmap row_stops = scanner->tables->stops[across],
                 column_stops = scanner->tables->stops[down];
    int dx = across == EAST ? 1 : -1, dy = down == SOUTH ? 1 : -1, shorter = 1;
    /* Where both scans went further than a cell, the sides of the next step are known to be free.
     */
    for (cell here = from; shorter > 1 ? !is_blocked(&cells, here.x + dx, here.y + dy)
                                       : can_step_diagonally(&cells, here, dx, dy);) {
        here = (cell){here.x + dx, here.y + dy};
        if (!RESERVE(found, found->count + 2)) {
            return false;
        }
        shorter = scan_for_jump(scanner, &row_stops, &cells.rows, from, here, across, found);
        shorter = min_int(shorter, scan_for_jump(scanner, &column_stops, &cells.columns, from, here,
                                                 down, found));
    }
    return true;
}

/* Written out, so that each direction compiles to its own loop. */
static bool jump_diagonally(const jump_scanner *scanner, cell from, int dx, int dy,
                            jump_list *found) {
    if (dx > 0) {
        return dy > 0 ? walk_diagonal(scanner, from, EAST, SOUTH, found)
                      : walk_diagonal(scanner, from, EAST, NORTH, found);
    }
    return dy > 0 ? walk_diagonal(scanner, from, WEST, SOUTH, found)
                  : walk_diagonal(scanner, from, WEST, NORTH, found);
}

bool jumps_from_anywhere(const jump_scanner *scanner, cell from, jump_list *found) {
    for (int way = 0; way < 4; way++) {
        if (!jump_straight(scanner, from, (heading)way, found) ||
            !jump_diagonally(scanner, from, way % 2 ? -1 : 1, way / 2 ? -1 : 1, found)) {
            return false;
        }
    }
    return true;
}

bool jumps_onward(const jump_scanner *scanner, cell from, heading arrival, jump_list *found) {
    cell behind = cell_towards(from, arrival, -1);
    for (int side = 0; side < 2; side++) {
        heading aside = (heading)((arrival < SOUTH ? SOUTH : EAST) + side);
        cell corner = cell_towards(behind, aside, 1), opening = cell_towards(from, aside, 1);
        if (!is_blocked(scanner->cells, corner.x, corner.y) ||
            is_blocked(scanner->cells, opening.x, opening.y)) {
            continue;
        }
        if (!jump_straight(scanner, from, aside, found) ||
            !jump_diagonally(scanner, from, opening.x - behind.x, opening.y - behind.y, found)) {
            return false;
        }
    }
    return jump_straight(scanner, from, arrival, found);
}
