/* The shortest way through all places, from the first to the last. */
#ifndef PIXROUTE_PLAN_TOUR_H
#define PIXROUTE_PLAN_TOUR_H

#include <stddef.h>

typedef struct tour_problem {
    const double *table;
    int places;
    int count; /* one more than `places` for an open end: a last place that is next to all */
} tour_problem;

static inline double leg_length(const tour_problem *problem, int a, int b) {
    return a < problem->places && b < problem->places ? problem->table[a * problem->places + b] : 0;
}

/* Iterated local search. Fills `order` with `count` places; false when memory runs out. */
bool improve_tour(const tour_problem *problem, int *order);

#endif
