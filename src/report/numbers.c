#include "report/writers.h"

void put_number(double value, int decimals, FILE *file) {
    static const double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
    if (!(fabs(value) < 1e12)) {
        fprintf(file, "%.12g", value);
        return;
    }
    long long scaled = llrint(fabs(value) * scales[decimals]);
    bool negative = value < 0 && scaled > 0;
    for (; decimals > 0 && scaled % 10 == 0; decimals--) {
        scaled /= 10;
    }
    char digits[24], *start = digits + sizeof digits;
    for (int place = 0; scaled > 0 || place <= decimals; place++, scaled /= 10) {
        if (place == decimals && decimals > 0) {
            *--start = '.';
        }
        *--start = (char)('0' + scaled % 10);
    }
    if (negative) {
        *--start = '-';
    }
    fwrite_unlocked(start, 1, (size_t)(digits + sizeof digits - start), file);
}

void put_numbers(const double *values, size_t count, int decimals, FILE *file) {
    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            putc_unlocked(',', file);
        }
        put_number(values[i], decimals, file);
    }
}

double route_heading(const pixroute_path *route, size_t index) {
    index = index + 1 < route->count ? index : index - (index > 0);
    return index + 1 < route->count ? heading_of(route->points[index], route->points[index + 1])
                                    : 0;
}
