/* From a floor to a route. Needs nothing but the C library. */
#ifndef PIXROUTE_PLAN_H
#define PIXROUTE_PLAN_H

#include <pixroute/base.h>

typedef enum pixroute_planner {
    PIXROUTE_ASTAR,
    PIXROUTE_DIJKSTRA,
    PIXROUTE_ANY_ANGLE, /* the Euclidean shortest route; ignores the grid settings */
    PIXROUTE_STRAIGHT,  /* the direct line, or no route */
} pixroute_planner;

/* Each is scaled to the step costs so that it never overestimates. */
typedef enum pixroute_heuristic {
    PIXROUTE_OCTILE,
    PIXROUTE_EUCLIDEAN,
    PIXROUTE_MANHATTAN,
} pixroute_heuristic;

typedef struct pixroute_map_options {
    pixroute_planner planner;
    pixroute_heuristic heuristic;
    int moves;        /* 8 or 4 */
    bool cut_corners; /* lets a diagonal step pass blocked side pixels */
    /* Only their ratio counts, which may be from 1:100 to 100:1. */
    double straight_cost, diagonal_cost;
    /* Pixels. The body is a disc, and the picture's border is a wall. Above 0, preparing takes
     * about ten times as long. */
    double width;
    /* Optional and borrowed for the map's life: one channel of the floor's size. A step onto a
     * pixel of value v costs 1 + v / 10 times as much. Searches then go pixel by pixel. */
    const pixroute_image *costs;
    /* How many searches will follow. Hundreds pay for landmarks, which make each faster. */
    size_t expected_searches;
} pixroute_map_options;

PIXROUTE_API pixroute_map_options pixroute_default_map_options(void);

/* A floor prepared for searching. It never changes, so threads may share it. */
typedef struct pixroute_map pixroute_map;

/* The floor is copied. The caller destroys the map, after its searchers. */
PIXROUTE_API pixroute_status pixroute_map_create(const pixroute_image *floor,
                                                 const pixroute_map_options *options,
                                                 pixroute_map **map, pixroute_error *error);
PIXROUTE_API void pixroute_map_destroy(pixroute_map *map);

/* Whether the body can move from a to b. It may touch a blocked pixel, but not enter one or pass
 * between two that meet diagonally. Every route that the library returns has passed this test. */
PIXROUTE_API bool pixroute_segment_is_clear(const pixroute_map *map, pixroute_point a,
                                            pixroute_point b);

/* The distance to the edge of the nearest blocked pixel or of the picture, up to `limit`. */
PIXROUTE_API double pixroute_clearance(const pixroute_map *map, pixroute_point place, double limit);

/* Moves a point to the nearest place within `limit` where the body can stand, never across a
 * wall. Returns false, and leaves the point, when there is none. */
PIXROUTE_API bool pixroute_snap(const pixroute_map *map, double limit, pixroute_point *place);

/* Scratch memory for searches on one map. It belongs to one thread, and gets faster with use. */
typedef struct pixroute_searcher pixroute_searcher;

PIXROUTE_API pixroute_status pixroute_searcher_create(const pixroute_map *map,
                                                      pixroute_searcher **searcher);
PIXROUTE_API void pixroute_searcher_destroy(pixroute_searcher *searcher);

/* Fills `route` with the turning points of a cheapest route, both ends included. */
PIXROUTE_API pixroute_status pixroute_search(pixroute_searcher *searcher, pixroute_point from,
                                             pixroute_point to, pixroute_path *route);

/* How many nodes the last search expanded. */
PIXROUTE_API size_t pixroute_searcher_expanded(const pixroute_searcher *searcher);

typedef enum pixroute_smoothing {
    PIXROUTE_CURVE,
    PIXROUTE_TAUT,
    PIXROUTE_UNSMOOTHED,
} pixroute_smoothing;

typedef enum pixroute_margin {
    PIXROUTE_MARGIN_AUTO,   /* a natural distance, for 10 to 20% more length at most */
    PIXROUTE_MARGIN_FIXED,  /* `margin` where there is room, else the middle of the gap */
    PIXROUTE_MARGIN_CENTRE, /* the middle of corridors */
} pixroute_margin;

typedef struct pixroute_smooth_options {
    pixroute_smoothing smoothing;
    pixroute_margin margin_kind;
    /* Pixels between the body and the walls. With AUTO it is the distance to aim for, and 0 takes
     * one from the picture's size. */
    double margin;
    /* Pixels between evenly spaced waypoints, from 0.01; 0 keeps the route's own points. A corner
     * that an even step would cut is kept, and the steps before it are a little shorter. */
    double spacing;
} pixroute_smooth_options;

#define PIXROUTE_MAX_WAYPOINTS 10000000

PIXROUTE_API pixroute_smooth_options pixroute_default_smooth_options(void);

/* Smooths a clear route in place, keeping its ends. */
PIXROUTE_API pixroute_status pixroute_smooth(const pixroute_map *map,
                                             const pixroute_smooth_options *options,
                                             pixroute_path *route, pixroute_error *error);

/* A gap between two walls. */
typedef struct pixroute_gap {
    pixroute_point sides[2];
    double width; /* pixels; infinite when the route passes between no two walls */
} pixroute_gap;

PIXROUTE_API pixroute_gap pixroute_narrowest(const pixroute_map *map, const pixroute_path *route);

/* Why two places on the floor have no route between them. */
typedef struct pixroute_barrier {
    pixroute_image reachable; /* 255 where the start leads; the caller frees it */
    pixroute_point nearest;   /* the reachable pixel nearest to the goal */
    pixroute_gap thinnest;    /* the closest pixels of the start's floor and of the goal's */
} pixroute_barrier;

/* Looks at the floor alone, as a body of no width. */
PIXROUTE_API pixroute_status pixroute_find_barrier(const pixroute_map *map, pixroute_point from,
                                                   pixroute_point to, pixroute_barrier *barrier);

/* The any-angle distance between each two places: table[a * count + b], infinite for no route. */
PIXROUTE_API pixroute_status pixroute_distance_table(const pixroute_map *map,
                                                     const pixroute_point *places, size_t count,
                                                     int jobs, double *table);

#define PIXROUTE_MAX_STOPS 1000
#define PIXROUTE_MAX_PROVEN_STOPS 15

/* The shortest order of visits, for a symmetric table of finite distances. Place 0 is the start;
 * with `fixed_end` the last place is the goal, and otherwise the tour ends where it likes. Fills
 * `order` with `count` indices. It is the proven best for up to PIXROUTE_MAX_PROVEN_STOPS stops. */
PIXROUTE_API pixroute_status pixroute_order_stops(const double *table, size_t count, bool fixed_end,
                                                  size_t *order);

/* The any-angle distance from every pixel's centre to the nearest exit. */
typedef struct pixroute_field {
    int width, height;
    float *distances; /* row by row; infinite where no exit is reached, negative off the floor */
    pixroute_point farthest;
} pixroute_field;

/* The exits must be on the floor. The caller frees the field. */
PIXROUTE_API pixroute_status pixroute_distance_field(const pixroute_map *map,
                                                     const pixroute_point *exits, size_t count,
                                                     pixroute_field *field);
PIXROUTE_API void pixroute_field_free(pixroute_field *field);

#endif
