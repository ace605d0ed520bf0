/* Pixels as people want to read them. */
#ifndef PIXROUTE_BASE_UNITS_H
#define PIXROUTE_BASE_UNITS_H

constexpr double METRES_PER_FOOT = 0.3048;

typedef struct units {
    double metres_per_pixel; /* 0 when there is no scale */
    bool imperial;
} units;

/* Returned by value, so that a call can stand among printf's arguments. */
typedef struct phrase {
    char text[96];
} phrase;

/* In metres, feet or pixels. */
double shown_per_pixel(units system);
const char *unit_name(units system);

phrase length_phrase(units system, double pixels);
phrase area_phrase(units system, double square_pixels);
phrase time_phrase(double seconds);

/* The largest of 1, 2 and 5 times a power of ten that is at most `value`. */
double round_number_below(double value);

#endif
