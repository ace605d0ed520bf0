/* The open list of every search: a heap of keys, each a priority above a node's number.
 *
 * Priorities are compared by their signed difference, so they may wrap round: those in the queue
 * at one time lie close together, however long the route. */
#ifndef PIXROUTE_PLAN_QUEUE_H
#define PIXROUTE_PLAN_QUEUE_H

#include <stdint.h>

#include "base/memory.h"

typedef struct queue {
    LIST_OF(uint64_t) heap;
    LIST_OF(uint64_t) ties; /* keys as good as the best, which need no sorting */
} queue;

static inline bool key_precedes(uint64_t a, uint64_t b) {
    return (int64_t)(a - b) < 0;
}

static inline void sift_up(uint64_t *keys, size_t hole, uint64_t key) {
    for (; hole > 0 && key_precedes(key, keys[(hole - 1) / 2]); hole = (hole - 1) / 2) {
        keys[hole] = keys[(hole - 1) / 2];
    }
    keys[hole] = key;
}

/* Makes room for `more` calls of queue_push. */
static inline bool queue_reserve(queue *open, size_t more) {
    return RESERVE(&open->heap, open->heap.count + more) &&
           RESERVE(&open->ties, open->ties.count + more);
}

static inline void queue_push(queue *open, uint64_t key, bool ties_with_best) {
    if (ties_with_best) {
        open->ties.items[open->ties.count++] = key;
    } else {
        sift_up(open->heap.items, open->heap.count++, key);
    }
}

static inline bool queue_pop(queue *open, uint64_t *key) {
    if (open->ties.count > 0) {
        *key = open->ties.items[--open->ties.count];
        return true;
    }
    if (open->heap.count == 0) {
        return false;
    }
    /* The hole sinks to a leaf with no unpredictable branch, and the last key rises from there. */
    uint64_t *keys = open->heap.items;
    size_t count = --open->heap.count, hole = 0;
    *key = keys[0];
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += key_precedes(keys[child + 1], keys[child]);
        keys[hole] = keys[child];
        hole = child;
    }
    sift_up(keys, hole, keys[count]);
    return true;
}

static inline void queue_clear(queue *open) {
    open->heap.count = open->ties.count = 0;
}

static inline void queue_destroy(queue *open) {
    free(open->heap.items);
    free(open->ties.items);
}

/* Keys for searches with whole costs. */
static inline uint64_t grid_key(uint32_t priority, uint32_t node) {
    return (uint64_t)priority << 32 | node;
}

#endif
