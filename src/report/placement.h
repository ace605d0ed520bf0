/* Finding room for text where it hides neither the route nor other text. */
#ifndef PIXROUTE_REPORT_PLACEMENT_H
#define PIXROUTE_REPORT_PLACEMENT_H

#include "report/scene.h"

constexpr int ROOM_SIDE = 256;

/* The picture's part of a figure, in coarse cells. */
typedef struct room_map {
    const scene *figure;
    double cell, width, height;
    uint8_t taken[ROOM_SIDE][ROOM_SIDE];
} room_map;

void room_map_start(room_map *room, const scene *figure);
void take_box(room_map *room, box area);

/* The line is in the picture's coordinates. */
void take_line(room_map *room, const point *points, size_t count, double width);

/* The nearest free place for a box of this size, at least `clear` from the anchor. */
bool find_room_near(const room_map *room, point anchor, double clear, point size, box *found);

/* The free place along the picture's edge that covers least of the drawing, and how much: 0 to 1.
 */
bool find_room_at_edge(const room_map *room, point size, double margin, box *found,
                       double *covered);

#endif
