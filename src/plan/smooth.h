/* The steps of smoothing. Each rewrites a clear route and returns false when memory runs out. */
#ifndef PIXROUTE_PLAN_SMOOTH_H
#define PIXROUTE_PLAN_SMOOTH_H

#include "plan/map.h"

/* Drops the points that a straight line can skip. `needs`, if given, holds the clearance to keep
 * when passing each point. */
bool shortcut(const pixroute_map *map, const float *needs, pixroute_path *route);

/* The shortest route that passes the same side of every wall. */
bool pull_taut(const pixroute_map *map, pixroute_path *route);

/* Arcs are made of chords, which keep only this much of the arc's clearance. */
constexpr double CHORD_SAG = 0.965;

typedef struct margin_goal {
    double clearance;      /* from the body's centre */
    double kept_by_curves; /* the part of it that rounding may not give up */
    double share;          /* how much of the way there each point goes */
    bool border_repels;    /* the picture's edge is usually no wall to keep away from */
} margin_goal;

bool keep_margin(const pixroute_map *map, margin_goal goal, pixroute_path *route);
bool round_corners(const pixroute_map *map, margin_goal goal, pixroute_path *route);
bool space_evenly(const pixroute_map *map, double spacing, pixroute_path *route);

#endif
