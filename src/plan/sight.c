#include "plan/sight.h"

#include <stdlib.h>

constexpr int64_t UNIT = PARTS_PER_PIXEL;

static bool is_pinch(const bitmap *blocked, int at, int line) {
    bool first = bit_at(blocked, at - 1, line - 1), second = bit_at(blocked, at, line - 1);
    return first != second && first == bit_at(blocked, at, line) &&
           second == bit_at(blocked, at - 1, line);
}

static bool lies_on_pinch(const bitmap *blocked, exact_point p) {
    return p.x % UNIT == 0 && p.y % UNIT == 0 &&
           is_pinch(blocked, (int)(p.x / UNIT), (int)(p.y / UNIT));
}

bool free_cell_at(const grid *cells, point place, cell *found) {
    if (!lies_within(place, cells->width, cells->height)) {
        return false;
    }
    exact_point p = exactly(place);
    for (int i = 0; i < 4; i++) {
        *found = (cell){(int)((p.x - i % 2) / UNIT), (int)((p.y - i / 2) / UNIT)};
        if (!is_blocked(cells, found->x, found->y)) {
            return true;
        }
    }
    return false;
}

/* A segment on the edge between two lines of cells needs a free cell on one side throughout. */
static bool edge_is_clear(const bitmap *blocked, exact_point a, int64_t end, pinch_rule pinches) {
    int line = (int)(a.y / UNIT), first = (int)(a.x / UNIT), last = (int)((end - 1) / UNIT);
    for (int at = first; at <= last; at++) {
        if ((bit_at(blocked, at, line - 1) && bit_at(blocked, at, line)) ||
            (pinches == PINCHES_BLOCK && at > first && is_pinch(blocked, at, line))) {
            return false;
        }
    }
    return true;
}

/* From a to b with a.x < b.x, one line of cells at a time. */
static bool lines_are_clear(const bitmap *blocked, exact_point a, exact_point b,
                            pinch_rule pinches) {
    int way = b.y < a.y ? -1 : 1;
    int64_t run = b.x - a.x, rise = llabs(b.y - a.y);
    int line = (int)((a.y - (way < 0)) / UNIT), first = (int)(a.x / UNIT);
    int64_t climbed = llabs((line + (way > 0)) * UNIT - a.y);
    if (climbed < rise) {
        /* Where the segment leaves the line, as a whole cell and a remainder. */
        int64_t divisor = rise * UNIT, leaving = a.x * rise + run * climbed;
        int64_t at = leaving / divisor, rest = leaving % divisor;
        int64_t stride = run / rise, stride_rest = run % rise * UNIT;
        for (; climbed < rise; climbed += UNIT, line += way) {
            if (next_set(blocked, first, line) < at + (rest > 0) ||
                (rest == 0 && pinches == PINCHES_BLOCK &&
                 is_pinch(blocked, (int)at, line + (way > 0)))) {
                return false;
            }
            first = (int)at;
            rest += stride_rest;
            at += stride + (rest >= divisor);
            rest -= rest >= divisor ? divisor : 0;
        }
    }
    return next_set(blocked, first, line) > (b.x - 1) / UNIT;
}

bool in_sight(const grid *cells, point from, point to, pinch_rule pinches) {
    if (!lies_within(from, cells->width, cells->height) ||
        !lies_within(to, cells->width, cells->height)) {
        return false;
    }
    exact_point a = exactly(from), b = exactly(to);
    if (pinches == PINCHES_BLOCK &&
        (lies_on_pinch(&cells->rows, a) || lies_on_pinch(&cells->rows, b))) {
        return false;
    }
    if (a.x == b.x && a.y == b.y) {
        cell under;
        return free_cell_at(cells, from, &under);
    }
    /* Along the longer axis there are fewer lines to scan. */
    const bitmap *blocked = &cells->rows;
    if (llabs(b.y - a.y) > llabs(b.x - a.x)) {
        blocked = &cells->columns;
        a = (exact_point){a.y, a.x};
        b = (exact_point){b.y, b.x};
    }
    exact_point left = a.x < b.x ? a : b, right = a.x < b.x ? b : a;
    if (a.y == b.y && a.y % UNIT == 0) {
        return edge_is_clear(blocked, left, right.x, pinches);
    }
    return lines_are_clear(blocked, left, right, pinches);
}
