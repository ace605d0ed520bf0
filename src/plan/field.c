/* The distance to everywhere. Each corner, nearest first, paints the pixels that it sees and that
 * lie in the shadow of the way it was reached; so the distances are true straight-line ones. */
#include "base/status.h"
#include "plan/corner_search.h"
#include "plan/map.h"

constexpr float OFF_FLOOR = -1.0F;

typedef struct painter {
    corner_search search;
    pixroute_field field; /* of the searched grid */
} painter;

/* Paints one row of a wedge, and drops the rays that others have already beaten: what lies beyond
 * them is beaten too. Without that, each pillar in a hall would paint most of the hall. */
static void paint_run(void *context, wedge *rays, int row, int near, int far) {
    painter *paint = context;
    double rise = rays->down * (row + 0.5 - rays->origin.y), shift = 0.5 - rays->origin.x;
    if (rise < 0) {
        return;
    }
    /* Cells are counted along the rays' own direction. */
    int way = rays->across;
    double reach = isinf(rays->high) ? INFINITY : rays->high * rise;
    int first = (int)greater(way * near, ceil(rays->low * rise - way * shift - 1e-9));
    int last = (int)lesser(way * far, floor(reach - way * shift + 1e-9));
    if (first > last) {
        return;
    }
    int left = min_int(way * first, way * last), count = last - first + 1;
    float *line =
        paint->field.distances + (size_t)(row - 1) * (size_t)paint->field.width + left - 1;
    float cost = (float)paint->search.cost_here, start = (float)(left + shift);
    float rise_squared = (float)(rise * rise);
    for (int i = 0; i < count; i++) {
        float across = start + (float)i, through = cost + sqrtf(across * across + rise_squared);
        line[i] = through < line[i] ? through : line[i];
    }
    /* Near the origin, a pixel is too coarse to speak for the rays beside it. */
    float slack = (rise < 6 ? 1.0F : 0.02F) + cost * 1e-6F;
    int ends[2] = {0, count - 1};
    for (int side = 0; side < 2; side++) {
        for (int *i = &ends[side]; ends[0] <= ends[1]; *i += side ? -1 : 1) {
            float across = start + (float)*i;
            if (cost + sqrtf(across * across + rise_squared) <= line[*i] + slack) {
                break;
            }
        }
    }
    if (ends[0] > ends[1]) {
        rays->high = count > 1 ? rays->low : rays->high;
        return;
    }
    for (int side = 0; side < 2 && rise > 0; side++) {
        int beaten = ends[side] + (side ? 1 : -1);
        if (beaten >= 0 && beaten < count) {
            *((side == 0) == (way > 0) ? &rays->low : &rays->high) =
                fabs(left + beaten + shift) / rise;
        }
    }
}

static bool create_field(pixroute_field *field, const grid *cells) {
    *field = (pixroute_field){.width = cells->width, .height = cells->height};
    field->distances = allocate((size_t)cells->width * (size_t)cells->height, sizeof(float));
    for (int y = 1; field->distances && y <= cells->height; y++) {
        float *line = field->distances + (size_t)(y - 1) * (size_t)cells->width;
        for (int x = 1; x <= cells->width;) {
            bool blocked = is_blocked(cells, x, y);
            int end = blocked ? next_clear(&cells->rows, x, y, cells->width)
                              : next_set(&cells->rows, x, y);
            float value = blocked ? OFF_FLOOR : INFINITY;
            for (end = min_int(end, cells->width + 1); x < end; x++) {
                line[x - 1] = value;
            }
        }
    }
    return field->distances != nullptr;
}

static float painted_neighbour(const pixroute_field *field, int x, int y) {
    static const cell steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    float least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        int other_x = clamp_int(x + steps[i].x, 0, field->width - 1);
        int other_y = clamp_int(y + steps[i].y, 0, field->height - 1);
        float other = field->distances[(size_t)other_y * (size_t)field->width + (size_t)other_x];
        least = other >= 0 && other < least ? other : least;
    }
    return least;
}

/* Two wedges can each leave a sliver to the other. Such a pixel starts again from its neighbour. */
static bool fill_slivers(painter *paint) {
    pixroute_field *field = &paint->field;
    for (bool found = true; found;) {
        found = false;
        for (int y = 0; y < field->height; y++) {
            const float *line = field->distances + (size_t)y * (size_t)field->width;
            for (int x = 0; x < field->width; x++) {
                float beside = line[x] == INFINITY ? painted_neighbour(field, x, y) : INFINITY;
                if (beside == INFINITY) {
                    continue;
                }
                found = true;
                if (!corner_search_add_source(&paint->search, (point){x, y}, beside + 1.0) ||
                    !corner_search_exhaust(&paint->search)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static pixroute_status paint_field(painter *paint, const pixroute_map *map, const point *exits,
                                   size_t count) {
    TRY(corner_search_create(&paint->search, map->searched));
    paint->search.sweep.visit = paint_run;
    paint->search.sweep.context = paint;
    TRY(memory_status(create_field(&paint->field, map->searched) &&
                          corner_search_begin(&paint->search),
                      nullptr));
    for (size_t i = 0; i < count; i++) {
        point exit;
        if (!searched_footing(map, exits[i], &exit)) {
            return PIXROUTE_GOAL_BLOCKED;
        }
        TRY(memory_status(corner_search_add_source(&paint->search, exit, 0), nullptr));
    }
    return memory_status(corner_search_exhaust(&paint->search) && fill_slivers(paint), nullptr);
}

/* A body's grid has a cell at each pixel's centre and more between. This packs them in place. */
static void keep_pixel_centres(pixroute_field *field) {
    size_t fine_width = (size_t)field->width, next = 0;
    field->width /= 2;
    field->height /= 2;
    for (size_t y = 0; y < (size_t)field->height; y++) {
        for (size_t x = 0; x < (size_t)field->width; x++) {
            field->distances[next++] = field->distances[(2 * y + 1) * fine_width + 2 * x + 1] / 2;
        }
    }
}

pixroute_status pixroute_distance_field(const pixroute_map *map, const point *exits, size_t count,
                                        pixroute_field *field) {
    painter paint = {};
    pixroute_status status = count ? paint_field(&paint, map, exits, count) : PIXROUTE_BAD_ARGUMENT;
    corner_search_destroy(&paint.search);
    *field = paint.field;
    if (status != PIXROUTE_OK) {
        pixroute_field_free(field);
        return status;
    }
    if (map->searched != &map->walls) {
        keep_pixel_centres(field);
    }
    float most = OFF_FLOOR;
    field->farthest = exits[0];
    for (int y = 0; y < field->height; y++) {
        const float *line = field->distances + (size_t)y * (size_t)field->width;
        for (int x = 0; x < field->width; x++) {
            if (line[x] > most && line[x] != INFINITY) {
                most = line[x];
                field->farthest = (point){x, y};
            }
        }
    }
    return PIXROUTE_OK;
}

void pixroute_field_free(pixroute_field *field) {
    free(field->distances);
    *field = (pixroute_field){};
}
