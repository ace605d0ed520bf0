/* What the user asked for, from the command line or from the page. */
#ifndef PIXROUTE_JOB_REQUEST_H
#define PIXROUTE_JOB_REQUEST_H

#include "report/figure.h"

typedef enum command {
    COMMAND_ROUTE,
    COMMAND_MASK,
    COMMAND_BATCH,
    COMMAND_DISTANCE,
    COMMAND_TRACK,
    COMMAND_UI,
    COMMAND_COUNT
} command;

/* A distance, which may be in real units before the scale is known. */
typedef struct quantity {
    const char *option; /* the one that gave it; null when none did */
    double value;       /* pixels, or metres */
    bool is_real, is_imperial;
} quantity;

typedef enum place_kind {
    PLACE_PIXELS,
    PLACE_PERCENT,
    PLACE_WORLD,
    PLACE_MARK
} place_kind;

typedef struct place_spec {
    const char *text; /* as typed; null when not given */
    place_kind kind;
    point value;
    colour paint;
    char label[LONGEST_LABEL];
} place_spec;

typedef LIST_OF(place_spec) place_list;
typedef LIST_OF(const char *) text_list;

typedef struct correction {
    uint8_t value;
    pixroute_path corners;
} correction;

typedef struct setting {
    const char *name, *value; /* a flag has no value */
} setting;

enum {
    ORDER_GIVEN,
    ORDER_BEST
};

enum {
    EIGHT_MOVES,
    FOUR_MOVES
};

enum {
    CONTROLLER_PURE_PURSUIT,
    CONTROLLER_PID
};

enum {
    UNITS_AUTO,
    UNITS_METRIC,
    UNITS_IMPERIAL
};

/* Text is borrowed from the caller. A choice is an index into its option's words. */
typedef struct request {
    command command;
    const char *picture, *pairs;
    LIST_OF(setting) given;

    place_spec from;
    place_list via, to;
    const char *stops;
    int order;
    bool loop;
    quantity snap;

    int page, method, threshold, open, close;
    bool invert;
    place_list floors;
    const char *mask;
    LIST_OF(correction) corrections;

    quantity scale; /* of one pixel */
    int units;
    quantity speed;

    quantity width, margin, spacing, limit;
    pixroute_margin margin_kind;
    int planner, moves, heuristic, smoothing;
    bool cut_corners;
    double step_costs[2];

    const char *path;
    int controller, vehicle;
    quantity acceleration, braking, turning_radius, look_ahead;
    double turn_rate, heading, gains[3]; /* not a number when not given */

    text_list outputs, overlays;
    bool json;
    figure_style style;
    int legend;

    int port, jobs;
    bool no_browser, help;
} request;

request default_request(command which);
void request_free(request *asked);

/* Whether the options go together, and the command has what it needs. */
pixroute_status check_request(const request *asked, pixroute_error *error);

/* The shell command that repeats the request, without its outputs. The caller frees it. */
char *command_line_of(const request *asked);

#endif
