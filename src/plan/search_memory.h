/* What a search over corners keeps from one query to the next. */
#ifndef PIXROUTE_PLAN_SEARCH_MEMORY_H
#define PIXROUTE_PLAN_SEARCH_MEMORY_H

#include <stdint.h>
#include <string.h>

#include "base/memory.h"

/* A node's mark holds the number of the search that reached it, so nothing is reset between them.
 * The bits below CLOSED are the search's own. */
constexpr int CLOSED = 8;
constexpr int NEXT_SEARCH = 16;

/* A node's successors, in the search's one list of them. */
typedef struct span {
    uint32_t first, end;
} span;

typedef struct search_memory {
    uint32_t mark;
    span *spans; /* made for the second search; each `end` is one more, so that 0 is unknown */
    size_t remembered; /* successors at the front of the list; those after are the node's in hand */
} search_memory;

/* With a `span_count` of 0, no successors are remembered. False when memory runs out. */
static inline bool begin_next_search(search_memory *memory, void *nodes, size_t node_bytes,
                                     size_t span_count) {
    if (memory->mark > 0 && span_count > 0 && !memory->spans &&
        !(memory->spans = allocate_zeroed(span_count, sizeof *memory->spans))) {
        return false;
    }
    memory->mark += NEXT_SEARCH;
    if (memory->mark == 0) {
        memset(nodes, 0, node_bytes);
        memory->mark = NEXT_SEARCH;
    }
    return true;
}

static inline span recalled(const span *known) {
    return (span){known->first, known->end - 1};
}

static inline void remember(search_memory *memory, span *known, span found) {
    *known = (span){found.first, found.end + 1};
    memory->remembered = found.end;
}

#endif
