/* Walls that are drawn solid need no judgement: their own ink says exactly where they are. This
 * makes door widths true, and overrules a doorway that the network imagined in such a wall. */
#ifndef PIXROUTE_READ_SOLID_WALLS_H
#define PIXROUTE_READ_SOLID_WALLS_H

#include "read/look.h"

/* A mask of the look's region, as fine as is useful; it has no pixels when the plan's walls are
 * not solid. The caller frees it, whatever the outcome. */
bool find_solid_walls(const image *picture, const look *seen, double pixels_per_metre,
                      image *solid);

#endif
