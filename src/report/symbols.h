/* The route and its marks. They differ in shape and lightness, not only in hue, and each has an
 * edge that sets it off from a light, a dark or a busy picture. */
#ifndef PIXROUTE_REPORT_SYMBOLS_H
#define PIXROUTE_REPORT_SYMBOLS_H

#include <pixroute/draw.h>

#include "report/scene.h"

constexpr colour START_COLOUR = {0, 138, 110};
constexpr colour DRIVEN_COLOUR = {0, 98, 214};
constexpr colour WARNING_COLOUR = {230, 110, 0};

typedef struct pen {
    colour paint;
    double line, mark, text; /* a width, a radius and a height, in the figure's pixels */
} pen;

/* `room` is the usual distance from the route to the walls, in the figure's pixels. */
pen pen_for(const scene *figure, const pixroute_draw_options *options, double room);

/* The route is in the picture's coordinates, the marks in the figure's. */
void add_route(scene *figure, const pixroute_path *route, pen style);
void add_start(scene *figure, point place, double radius);
void add_goal(scene *figure, point place, double radius);
void add_stop(scene *figure, point place, double radius, size_t number, colour paint);
void add_warning(scene *figure, point place, double radius);

/* A line from side to side of a gap, with a bar at each end. */
void add_gauge(scene *figure, point a, point b, pen style, colour paint);

#endif
