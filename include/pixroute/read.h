/* From a picture to the floor that can be walked on. */
#ifndef PIXROUTE_READ_H
#define PIXROUTE_READ_H

#include <pixroute/picture.h>

typedef enum pixroute_method {
    PIXROUTE_READ_AUTO,
    PIXROUTE_READ_PLAN,      /* a floor plan: walls, windows, doors and furniture */
    PIXROUTE_READ_THRESHOLD, /* light and dark */
    PIXROUTE_READ_EDGES,     /* every outline is an obstacle */
    PIXROUTE_READ_COLOUR,    /* the colours under the points; on a street map, the roads */
    PIXROUTE_READ_MASK,      /* light is floor, and nothing is changed */
    PIXROUTE_READ_MAP,       /* only ever chosen: a ROS or Moving AI map's own rules */
} pixroute_method;

/* Besides these, a threshold is a level from 0 to 255: what is lighter is light. */
enum {
    PIXROUTE_THRESHOLD_AUTO = -1,
    PIXROUTE_THRESHOLD_OTSU = -2,
    PIXROUTE_THRESHOLD_ADAPTIVE = -3, /* Otsu's, after evening out the light */
};

#define PIXROUTE_MAX_MORPHOLOGY 255

typedef struct pixroute_read_options {
    pixroute_method method;
    /* For THRESHOLD and EDGES. Setting any of them makes AUTO choose THRESHOLD. */
    int threshold;
    bool invert;     /* dark is floor */
    int open, close; /* pixels: obstacles, and gaps in them, narrower than this are removed */
    /* Borrowed for the call. The points tell which shade or colour is floor; giving colours makes
     * AUTO choose COLOUR. */
    const pixroute_point *points;
    size_t point_count;
    const pixroute_colour *floor_colours;
    size_t floor_colour_count;
    int jobs; /* threads; 0 for all cores */
} pixroute_read_options;

PIXROUTE_API pixroute_read_options pixroute_default_read_options(void);

/* Start from {0}, and end with pixroute_reading_free. */
typedef struct pixroute_reading {
    pixroute_image floor; /* PIXROUTE_FLOOR, PIXROUTE_WALL and the values between */
    pixroute_method method;
    char settings[256];      /* the command line options that repeat it */
    const char *note;        /* static text that the user should see, or NULL */
    double pixels_per_metre; /* a rough guess from a plan's doors and rooms; otherwise 0 */
    int grain;               /* pixels: the finest detail that was told apart */
    struct pixroute_survey *survey;
} pixroute_reading;

/* Reading the same picture again into the same struct reuses the slow part of the work. */
PIXROUTE_API pixroute_status pixroute_read(const pixroute_picture *picture,
                                           const pixroute_read_options *options,
                                           pixroute_reading *reading, pixroute_error *error);
PIXROUTE_API void pixroute_reading_free(pixroute_reading *reading);

/* "plan", "threshold" and so on. The text is static. */
PIXROUTE_API const char *pixroute_method_name(pixroute_method method);

/* Paints a correction: two corners are a rectangle, more are a polygon. */
PIXROUTE_API pixroute_status pixroute_paint(pixroute_image *floor, const pixroute_point *corners,
                                            size_t count, uint8_t value, pixroute_error *error);

/* For a point on furniture or outdoors: the nearest floor that a straight line reaches within
 * `limit` without meeting a wall. */
PIXROUTE_API bool pixroute_way_off(const pixroute_image *floor, pixroute_point place, double limit,
                                   pixroute_point *exit);

/* The next two change `floor`, which is the reading's or a copy of it. They open only furniture,
 * faint walls and the outside: never a wall. */

/* Gives a point on furniture or outdoors the shortest way onto the floor. With `outdoors_too`, a
 * point outside a building gets all of the outside instead. */
PIXROUTE_API void pixroute_open_place(const pixroute_reading *reading, pixroute_image *floor,
                                      pixroute_point place, bool outdoors_too);

typedef struct pixroute_crossing {
    bool obstacle, faint_wall;
    pixroute_point place; /* on the faint wall if there is one, else on the obstacle */
} pixroute_crossing;

/* For two points that have no route: opens the least furniture and faint wall that joins them, for
 * a body of this width. PIXROUTE_NO_ROUTE when real walls lie between. */
PIXROUTE_API pixroute_status pixroute_open_way(const pixroute_reading *reading,
                                               pixroute_image *floor, pixroute_point from,
                                               pixroute_point to, double width,
                                               pixroute_crossing *crossing);

/* The middle of the one mark of about this colour. PIXROUTE_BAD_ARGUMENT for none, or several. */
PIXROUTE_API pixroute_status pixroute_find_mark(const pixroute_image *picture,
                                                pixroute_colour colour, pixroute_point *place,
                                                pixroute_error *error);

#endif
