/* The readers. Each fills the reading's floor, which has the picture's size, and its settings.
 * They return false when memory runs out. */
#ifndef PIXROUTE_READ_READERS_H
#define PIXROUTE_READ_READERS_H

#include "read/survey.h"

/* No more of the user's points than this are looked at. */
constexpr int MOST_EVIDENCE = 200;

typedef struct read_job {
    const pixroute_picture *picture;
    const pixroute_read_options *options;
    pixroute_reading *reading;
    survey *known;
    int threads;
    point ground[MOST_EVIDENCE]; /* the points that are not on marks */
    size_t ground_count;
} read_job;

bool read_plan(const read_job *job);
bool read_threshold(const read_job *job);
bool read_edges(const read_job *job);
bool read_colour(const read_job *job);

/* For a street map whose floor so far is the pixels of the floor's colours. */
bool find_roads(const read_job *job, bool colours_given);

/* Unknown grey and free white, as a ROS map's picture has them. */
bool is_robot_map(const palette *common);

bool choose_method(const read_job *job, pixroute_method *method);
bool shows_streets(const read_job *job, bool *shows);

/* Marks the floor round a maze or a walled area as outside, if the points belong inside it. */
bool mark_outside(const read_job *job);

/* A mark is a small patch of vivid colour under a point. It says nothing of the floor's own
 * colour, and is floor itself. */
bool list_ground_points(read_job *job);
bool make_marks_floor(const read_job *job);

/* Adds to the settings, as far as there is room. */
[[gnu::format(printf, 2, 3)]] void add_setting(pixroute_reading *reading, const char *format, ...);

#endif
