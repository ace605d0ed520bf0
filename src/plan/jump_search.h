/* A* over jump points, for eight moves that keep the corner rule. */
#ifndef PIXROUTE_PLAN_JUMP_SEARCH_H
#define PIXROUTE_PLAN_JUMP_SEARCH_H

#include "plan/landmarks.h"

typedef struct jump_search jump_search;

/* Null when memory runs out. What the arguments point to must outlive the search. */
jump_search *jump_search_create(const jump_scanner *scanner, const landmarks *marks);
void jump_search_destroy(jump_search *search);

/* Adds the turning points, from the goal back to the start, to an empty route. */
pixroute_status jump_search_run(jump_search *search, cell start, cell goal, pixroute_path *route,
                                size_t *expanded);

#endif
