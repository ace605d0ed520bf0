/* A route on its picture. */
#ifndef PIXROUTE_DRAW_H
#define PIXROUTE_DRAW_H

#include <pixroute/base.h>

typedef struct pixroute_draw_options {
    pixroute_colour colour;
    double line_width; /* pixels; 0 suits it to the picture's size */
} pixroute_draw_options;

PIXROUTE_API pixroute_draw_options pixroute_default_draw_options(void);

/* Draws the line with its edge and arrows, a disc at the start and a chequered square at the goal.
 * A grey picture is first replaced by an RGB one. */
PIXROUTE_API pixroute_status pixroute_draw_route(pixroute_image *picture,
                                                 const pixroute_path *route,
                                                 const pixroute_draw_options *options,
                                                 pixroute_error *error);

#endif
