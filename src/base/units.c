#include "base/units.h"

#include <math.h>
#include <stdio.h>

double shown_per_pixel(units system) {
    return system.metres_per_pixel > 0
               ? system.metres_per_pixel / (system.imperial ? METRES_PER_FOOT : 1)
               : 1;
}

const char *unit_name(units system) {
    return system.metres_per_pixel > 0 ? (system.imperial ? "ft" : "m") : "px";
}

phrase length_phrase(units system, double pixels) {
    phrase made;
    double value = pixels * shown_per_pixel(system);
    int decimals = system.metres_per_pixel > 0 && value < 10 ? 2 + (value > 0 && value < 0.1) : 1;
    snprintf(made.text, sizeof made.text, "%.*f %s", decimals, fmin(value, 1e15),
             unit_name(system));
    return made;
}

phrase area_phrase(units system, double square_pixels) {
    phrase made;
    double value = square_pixels * pow(shown_per_pixel(system), 2);
    snprintf(made.text, sizeof made.text, system.metres_per_pixel > 0 ? "%.1f %s²" : "%.0f %s",
             fmin(value, 1e15), unit_name(system));
    return made;
}

phrase time_phrase(double seconds) {
    phrase made;
    long whole = lround(fmin(seconds, 1e15));
    if (whole < 60) {
        snprintf(made.text, sizeof made.text, "%ld s", whole);
    } else if (whole < 3600) {
        snprintf(made.text, sizeof made.text, "%ld min %ld s", whole / 60, whole % 60);
    } else {
        snprintf(made.text, sizeof made.text, "%ld h %ld min", whole / 3600, whole / 60 % 60);
    }
    return made;
}

double round_number_below(double value) {
    double power = pow(10, floor(log10(value))), leading = value / power;
    return power * (leading >= 5 ? 5 : leading >= 2 ? 2 : 1);
}
