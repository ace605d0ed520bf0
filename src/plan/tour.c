#include "plan/tour.h"

#include <string.h>

#include "base/geometry.h"
#include "base/memory.h"

constexpr int NEIGHBOURS = 10;
constexpr int LONGEST_MOVED = 3;
constexpr int KICK_SPAN = 50;
constexpr int KICKS = 8000;

constexpr double LEAST_GAIN = 1e-7;

typedef struct tour {
    const tour_problem *problem;
    int *order, *position;
    int *neighbours; /* the nearest few of each place, nearest first */
    int *waiting;    /* places beside a changed leg, whose moves are worth trying */
    int *is_waiting;
    int waiting_count;
    double change; /* in length, since the best order */
    uint64_t random;
} tour;

static double leg(const tour *walk, int from, int to) {
    return leg_length(walk->problem, walk->order[from], walk->order[to]);
}

static void wake(tour *walk, int position) {
    int place = walk->order[position];
    if (!walk->is_waiting[place]) {
        walk->is_waiting[place] = true;
        walk->waiting[walk->waiting_count++] = place;
    }
}

/* Every move is made of these. Neither end of the tour is ever inside one. */
static void reverse(tour *walk, int first, int last) {
    walk->change += leg(walk, first - 1, last) + leg(walk, first, last + 1) -
                    leg(walk, first - 1, first) - leg(walk, last, last + 1);
    for (int i = 0; i < 2; i++) {
        wake(walk, first - i);
        wake(walk, last + i);
    }
    for (; first < last; first++, last--) {
        int early = walk->order[first], late = walk->order[last];
        walk->order[first] = late;
        walk->order[last] = early;
        walk->position[late] = first;
        walk->position[early] = last;
    }
}

/* Moves the places from `first` to `last` into the leg that starts at `gap`. */
static void relocate(tour *walk, int first, int last, int gap, bool reversed) {
    int span = last - first;
    if (gap > last) {
        reverse(walk, first, gap);
        reverse(walk, first, gap - span - 1);
        first = gap - span;
    } else {
        reverse(walk, gap + 1, last);
        reverse(walk, gap + span + 2, last);
        first = gap + 1;
    }
    if (!reversed) {
        reverse(walk, first, first + span);
    }
}

static bool try_uncrossing(tour *walk, int one, int other) {
    int a = min_int(one, other), b = max_int(one, other);
    if (a < 0 || b + 1 >= walk->problem->count || b - a < 2 ||
        leg(walk, a, a + 1) + leg(walk, b, b + 1) - leg(walk, a, b) - leg(walk, a + 1, b + 1) <
            LEAST_GAIN) {
        return false;
    }
    reverse(walk, a + 1, b);
    return true;
}

static bool try_relocating(tour *walk, int first, int last, int gap) {
    int end = walk->problem->count - 1;
    if (first < 1 || last >= end || gap < 0 || gap >= end || (gap >= first - 1 && gap <= last)) {
        return false;
    }
    double saved = leg(walk, first - 1, first) + leg(walk, last, last + 1) +
                   leg(walk, gap, gap + 1) - leg(walk, first - 1, last + 1);
    double forwards = leg(walk, gap, first) + leg(walk, last, gap + 1);
    double backwards = leg(walk, gap, last) + leg(walk, first, gap + 1);
    if (saved - lesser(forwards, backwards) < LEAST_GAIN) {
        return false;
    }
    relocate(walk, first, last, gap, backwards < forwards);
    return true;
}

/* Tries to bring a place next to one of its neighbours. */
static void improve_at(tour *walk, int place) {
    int here = walk->position[place], end = walk->problem->count - 1;
    double longest = greater(here > 0 ? leg(walk, here - 1, here) : 0,
                             here < end ? leg(walk, here, here + 1) : 0);
    for (int i = 0; i < NEIGHBOURS; i++) {
        int there = walk->position[walk->neighbours[place * NEIGHBOURS + i]];
        if (leg(walk, here, there) >= longest || try_uncrossing(walk, here, there) ||
            try_uncrossing(walk, here - 1, there - 1)) {
            return;
        }
        for (int more = 0; more < LONGEST_MOVED; more++) {
            if (try_relocating(walk, here, here + more, there) ||
                try_relocating(walk, here, here + more, there - 1) ||
                try_relocating(walk, here - more, here, there) ||
                try_relocating(walk, here - more, here, there - 1)) {
                return;
            }
        }
    }
}

static void descend(tour *walk) {
    while (walk->waiting_count > 0) {
        int place = walk->waiting[--walk->waiting_count];
        walk->is_waiting[place] = false;
        improve_at(walk, place);
    }
}

static int random_below(tour *walk, int bound) {
    walk->random = walk->random * 6364136223846793005U + 1442695040888963407U;
    return (int)((walk->random >> 33) % (uint64_t)bound);
}

/* Swaps two stretches that follow each other: a change that no single move undoes. */
static void kick(tour *walk) {
    int end = walk->problem->count - 1, first = 1 + random_below(walk, end - 2);
    int last = first + random_below(walk, min_int(KICK_SPAN, end - 1 - first));
    int gap = last + 1 + random_below(walk, min_int(KICK_SPAN, end - 1 - last));
    relocate(walk, first, last, gap, false);
}

static void find_neighbours(const tour_problem *problem, int place, int *nearest) {
    int found = 0;
    for (int other = 0; other < problem->count; other++) {
        if (other == place) {
            continue;
        }
        int at = found;
        for (; at > 0 &&
               leg_length(problem, place, nearest[at - 1]) > leg_length(problem, place, other);
             at--) {
            if (at < NEIGHBOURS) {
                nearest[at] = nearest[at - 1];
            }
        }
        if (at < NEIGHBOURS) {
            nearest[at] = other;
        }
        found = min_int(found + 1, NEIGHBOURS);
    }
}

/* Always to the nearest place that is left. */
static void start_greedily(tour *walk) {
    int count = walk->problem->count;
    for (int i = 0; i < count; i++) {
        walk->order[i] = walk->position[i] = i;
        find_neighbours(walk->problem, i, &walk->neighbours[(size_t)i * NEIGHBOURS]);
        wake(walk, i);
    }
    for (int i = 1; i < count - 1; i++) {
        int nearest = i;
        for (int other = i + 1; other < count - 1; other++) {
            nearest = leg(walk, i - 1, other) < leg(walk, i - 1, nearest) ? other : nearest;
        }
        reverse(walk, i, nearest);
    }
}

bool improve_tour(const tour_problem *problem, int *order) {
    size_t count = (size_t)problem->count;
    int *memory = allocate_zeroed(count * (4 + NEIGHBOURS), sizeof *memory);
    if (!memory) {
        return false;
    }
    tour walk = {.problem = problem,
                 .order = memory,
                 .position = memory + count,
                 .waiting = memory + 2 * count,
                 .is_waiting = memory + 3 * count,
                 .neighbours = memory + 4 * count};
    start_greedily(&walk);
    for (int round = 0; round <= KICKS; round++) {
        descend(&walk);
        if (round == 0 || walk.change < LEAST_GAIN) {
            memcpy(order, walk.order, count * sizeof *order);
        } else {
            for (int i = 0; i < problem->count; i++) {
                walk.order[i] = order[i];
                walk.position[order[i]] = i;
            }
        }
        walk.change = 0;
        kick(&walk);
    }
    free(memory);
    return true;
}
