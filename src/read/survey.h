/* What is known of a picture whatever the points: kept from one reading of it to the next. */
#ifndef PIXROUTE_READ_SURVEY_H
#define PIXROUTE_READ_SURVEY_H

#include <pixroute/read.h>

#include "read/look.h"
#include "read/pixels.h"

typedef struct pixroute_survey {
    palette common;
    pixroute_method choice; /* AUTO until it is made */
    look glance;            /* the whole picture, small */
    look close; /* the building or the streets, at the scale that the network knows best */
    subject close_subject;
    image plan_floor; /* the close look as labels, once made */
} survey;

/* Each does its work only the first time. */
bool survey_glance(survey *known, const image *picture, int threads);
bool survey_closely(survey *known, const image *picture, subject expected, int threads);
void survey_destroy(survey *known);

/* The close look, or the glance when that was already at the right scale. */
static inline const look *best_look(const survey *known) {
    return known->close.ink.pixels ? &known->close : &known->glance;
}

/* In the picture's pixels. */
double guess_pixels_per_metre(const look *seen);

#endif
