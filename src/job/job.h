/* One request, from a loaded picture to an outcome: what the command line and the page both call.
 */
#ifndef PIXROUTE_JOB_JOB_H
#define PIXROUTE_JOB_JOB_H

#include "job/terrain.h"

/* For route, mask, distance and track. Sets the outcome's status, and returns it. */
pixroute_status run_job(site *place, const request *asked, outcome *result);

/* The route through the outcome's stops, leg by leg. */
pixroute_status plan_tour(terrain *ground, int order, bool loop, outcome *result);

/* The stops to visit, by index, from the start to the end. `visits` has room for one more than all.
 */
pixroute_status choose_visits(terrain *ground, int order, bool loop, size_t *visits, size_t *count,
                              outcome *result);

/* Joins `part` to a route as the leg between `added`'s stops, and may take its memory. */
bool append_leg(pixroute_path *route, leg_list *legs, leg added, pixroute_path *part);

/* Adds a smoothed leg to the outcome's route. */
pixroute_status add_leg(terrain *ground, size_t from, size_t to, outcome *result);
void measure_narrowest(const terrain *ground, outcome *result);

pixroute_status measure_distances(terrain *ground, const request *asked, outcome *result);

/* Gives the outcome the route of a --path file, and its two ends as stops. */
pixroute_status load_path(const site *place, const char *path, outcome *result);
pixroute_status drive_route(terrain *ground, const request *asked, outcome *result);

#endif
