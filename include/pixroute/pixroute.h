/* All of pixroute: picture -> reading -> floor -> search -> smoothing -> drawing -> file. */
#ifndef PIXROUTE_PIXROUTE_H
#define PIXROUTE_PIXROUTE_H

#include <pixroute/draw.h>
#include <pixroute/picture.h>
#include <pixroute/plan.h>
#include <pixroute/read.h>
#include <pixroute/track.h>

#endif
