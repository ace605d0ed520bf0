/* Where walls are drawn as single strokes, a long straight stroke of their weight is a wall too,
 * whatever the network made of it: far from any door, it has little to go by. */
#ifndef PIXROUTE_READ_LINE_WALLS_H
#define PIXROUTE_READ_LINE_WALLS_H

#include "read/look.h"

/* The look's odds of a wall, made sure on such strokes. The caller frees them, whatever the
 * outcome. */
bool find_line_walls(const look *seen, double pixels_per_metre, image *odds);

#endif
