/* In a wide, empty room the network sometimes sees furniture where nothing is drawn. */
#ifndef PIXROUTE_READ_PHANTOMS_H
#define PIXROUTE_READ_PHANTOMS_H

#include "read/look.h"

/* Clears each obstacle, a patch of at least `least` odds, with only blank paper under and round it.
 */
bool drop_phantoms(look *seen, int least);

#endif
