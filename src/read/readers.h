/* The readers. Each fills the reading's floor, which has the picture's size, and its settings.
 * They return false when memory runs out. */
#ifndef PIXROUTE_READ_READERS_H
#define PIXROUTE_READ_READERS_H

#include "read/survey.h"

typedef struct read_job {
    const pixroute_picture *picture;
    const pixroute_read_options *options;
    pixroute_reading *reading;
    survey *known;
    int threads;
} read_job;

bool read_plan(const read_job *job);
bool read_threshold(const read_job *job);
bool read_edges(const read_job *job);
bool read_colour(const read_job *job);

/* Unknown grey and free white, as a ROS map's picture has them. */
bool is_robot_map(const palette *common);

bool choose_method(const read_job *job, pixroute_method *method);
bool shows_streets(const read_job *job, bool *shows);

/* Marks the floor round a maze or a walled area as outside, if the points belong inside it. */
bool mark_outside(const read_job *job);

/* Whether a point lies on a small patch of vivid colour; with `floor`, makes that patch floor. */
bool on_mark(const image *picture, point place, image *floor);

/* Adds to the settings, as far as there is room. */
void add_setting(pixroute_reading *reading, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
