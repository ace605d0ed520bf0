/* All that a job found out. Every output is made from this, so they all agree. */
#ifndef PIXROUTE_REPORT_OUTCOME_H
#define PIXROUTE_REPORT_OUTCOME_H

#include <pixroute/read.h>
#include <pixroute/track.h>

#include "base/image.h"
#include "base/memory.h"
#include "base/units.h"

typedef enum stage {
    STAGE_LOAD,
    STAGE_READ,
    STAGE_PREPARE,
    STAGE_ORDER,
    STAGE_SEARCH,
    STAGE_SMOOTH,
    STAGE_DRIVE,
    STAGE_WRITE,
    STAGE_COUNT
} stage;

typedef enum role {
    ROLE_START,
    ROLE_STOP,
    ROLE_GOAL
} role;

constexpr int LONGEST_LABEL = 200;

typedef struct stop {
    point place;
    role role;
    size_t index;  /* among those of its role, as given */
    size_t number; /* of a stop on the way: its place in the visits, from 1 */
    char label[LONGEST_LABEL];
    point given;           /* where it was before it was moved */
    const char *why_moved; /* null when it was not */
} stop;

typedef struct leg {
    size_t from, to;    /* stops */
    size_t first, last; /* points of the route */
    double length;
} leg;

typedef LIST_OF(leg) leg_list;

typedef struct travel {
    pixroute_field field;   /* has no distances unless the job measured them */
    double farthest, limit; /* the limit is 0 when there is none */
    double floor_area, cut_off_area, beyond_area;
} travel;

typedef struct drive {
    pixroute_journey journey; /* has no moments unless the job drove */
    const char *controller;
    bool too_tight;
} drive;

typedef struct outcome {
    pixroute_status status;
    pixroute_error error;
    LIST_OF(char *) notes;
    bool lost_a_note;
    double timing[STAGE_COUNT]; /* milliseconds */

    const pixroute_reading *reading; /* null until the picture is read */
    bool shows_reading;              /* the floor is itself the answer */
    pixroute_frame frame;
    units units;
    double walking_speed; /* pixels a second; 0 with no scale */
    double body_width;
    char *command_line;

    LIST_OF(stop) stops;
    leg_list legs;
    pixroute_path route;
    const char *order_quality; /* "given", "proven best" or "best found" */
    size_t expanded;
    pixroute_gap narrowest; /* of no width when there is none */

    /* With no route. */
    pixroute_barrier barrier;
    pixroute_gap obstruction;
    bool has_obstruction;
    double widest_body;
    phrase suggested_allow;

    travel travel;
    drive drive;
} outcome;

[[gnu::format(printf, 2, 3)]] void add_note(outcome *result, const char *format, ...);
void outcome_free(outcome *result);

/* "start", "stop" or "goal". */
const char *role_name(role kind);
size_t count_role(const outcome *result, role kind);

static inline double seconds_driven(const outcome *result) {
    return (double)(result->drive.journey.count - 1) * PIXROUTE_STEP_SECONDS;
}

/* "the start", "stop 3 (Dock)", "goal 2". */
typedef struct stop_name {
    char text[LONGEST_LABEL + 40];
} stop_name;

stop_name name_of(const outcome *result, size_t stop);

static inline point gap_middle(pixroute_gap gap) {
    return between(gap.sides[0], gap.sides[1], 0.5);
}

/* "12.4 m, 9 s on foot". */
phrase length_and_time(const outcome *result, double length);

#endif
