#include "base/geometry.h"

#include "base/memory.h"

bool pixroute_path_add(pixroute_path *path, pixroute_point next) {
    if (path->count == path->capacity &&
        !grow_array(&path->points, &path->capacity, path->count + 1, sizeof next)) {
        return false;
    }
    path->points[path->count++] = next;
    return true;
}

double pixroute_path_length(const pixroute_path *path) {
    double length = 0;
    for (size_t i = 1; i < path->count; i++) {
        length += distance(path->points[i - 1], path->points[i]);
    }
    return length;
}

void pixroute_path_free(pixroute_path *path) {
    free(path->points);
    *path = (pixroute_path){};
}

bool path_extend(pixroute_path *path, point next) {
    return (path->count > 0 && same_point(last_point(path), next)) || pixroute_path_add(path, next);
}

bool path_append(pixroute_path *path, const pixroute_path *more) {
    for (size_t i = 0; i < more->count; i++) {
        if (!path_extend(path, more->points[i])) {
            return false;
        }
    }
    return true;
}

void path_reverse(pixroute_path *path) {
    for (size_t i = 0; i < path->count / 2; i++) {
        point early = path->points[i];
        path->points[i] = path->points[path->count - 1 - i];
        path->points[path->count - 1 - i] = early;
    }
}

void path_swap(pixroute_path *a, pixroute_path *b) {
    pixroute_path held = *a;
    *a = *b;
    *b = held;
}

point path_advance(path_cursor *cursor, double length) {
    const point *points = cursor->path->points;
    for (; cursor->segment + 1 < cursor->path->count; cursor->segment++) {
        point a = points[cursor->segment], b = points[cursor->segment + 1];
        double span = distance(a, b);
        if (span > 0 && cursor->passed + span >= length) {
            return between(a, b, (length - cursor->passed) / span);
        }
        cursor->passed += span;
    }
    return last_point(cursor->path);
}

pixroute_point pixroute_to_world(const pixroute_frame *frame, pixroute_point pixel) {
    point upright = {pixel.x + 0.5, frame->height - pixel.y - 0.5};
    return moved(frame->origin, rotated(upright, heading_vector(frame->yaw)),
                 frame->metres_per_pixel);
}

pixroute_point pixroute_from_world(const pixroute_frame *frame, pixroute_point world) {
    point upright = times(rotated(minus(world, frame->origin), heading_vector(-frame->yaw)),
                          1 / frame->metres_per_pixel);
    return (point){upright.x - 0.5, frame->height - upright.y - 0.5};
}
