/* Arithmetic on points and paths. */
#ifndef PIXROUTE_BASE_GEOMETRY_H
#define PIXROUTE_BASE_GEOMETRY_H

#include <math.h>
#include <pixroute/base.h>

typedef pixroute_point point;

/* Routes lie on thousandths of a pixel: tests on them are exact, and print as they were made. */
constexpr int PARTS_PER_PIXEL = 1000;

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

/* Unlike fmin and fmax, these compile to one instruction. */
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high) {
    return greater(low, lesser(value, high));
}

static inline point plus(point a, point b) {
    return (point){a.x + b.x, a.y + b.y};
}

static inline point minus(point a, point b) {
    return (point){a.x - b.x, a.y - b.y};
}

static inline point times(point a, double factor) {
    return (point){a.x * factor, a.y * factor};
}

static inline point moved(point from, point direction, double amount) {
    return plus(from, times(direction, amount));
}

static inline point between(point a, point b, double share) {
    return moved(a, minus(b, a), share);
}

static inline double dot(point a, point b) {
    return a.x * b.x + a.y * b.y;
}

static inline double cross(point a, point b) {
    return a.x * b.y - a.y * b.x;
}

static inline double distance(point a, point b) {
    return sqrt(dot(minus(a, b), minus(a, b)));
}

static inline bool same_point(point a, point b) {
    return a.x == b.x && a.y == b.y;
}

/* Of length 1; along x when the points are the same. */
static inline point direction(point from, point to) {
    double length = distance(from, to);
    return length > 0 ? times(minus(to, from), 1 / length) : (point){1, 0};
}

static inline point quarter_turn(point a) {
    return (point){-a.y, a.x};
}

static inline point heading_vector(double angle) {
    return (point){cos(angle), sin(angle)};
}

static inline point rotated(point a, point turn) {
    return (point){a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}

static inline double heading_of(point from, point to) {
    return atan2(to.y - from.y, to.x - from.x);
}

/* The same angle, from -pi to pi. */
static inline double wrapped(double angle) {
    return remainder(angle, 2 * M_PI);
}

static inline point rounded(point a) {
    return (point){rint(a.x * PARTS_PER_PIXEL) / PARTS_PER_PIXEL + 0.0,
                   rint(a.y * PARTS_PER_PIXEL) / PARTS_PER_PIXEL + 0.0};
}

/* How far along from a to b, 0 to 1, the place nearest to p lies. */
static inline double share_nearest(point p, point a, point b) {
    point along = minus(b, a);
    double squared = dot(along, along);
    return squared > 0 ? clamp(dot(minus(p, a), along) / squared, 0, 1) : 0;
}

static inline double distance_to_segment(point p, point a, point b) {
    return distance(p, between(a, b, share_nearest(p, a, b)));
}

static inline point last_point(const pixroute_path *path) {
    return path->points[path->count - 1];
}

/* Adds the point unless the path already ends there. False when memory runs out. */
bool path_extend(pixroute_path *path, point next);
bool path_append(pixroute_path *path, const pixroute_path *more);
void path_reverse(pixroute_path *path);
void path_swap(pixroute_path *a, pixroute_path *b);

/* Walks a path by distance from its start; distances asked for must not decrease. */
typedef struct path_cursor {
    const pixroute_path *path;
    size_t segment; /* the point that the current segment starts at */
    double passed;  /* the length before that point */
} path_cursor;

point path_advance(path_cursor *cursor, double length);

#endif
