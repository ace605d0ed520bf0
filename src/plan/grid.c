#include "plan/grid.h"

#include <endian.h>
#include <string.h>

#include "base/memory.h"

/* The top bits of 64 bytes: the multiplication gathers eight of them into one byte. */
static uint64_t pack_walkable(const uint8_t *pixels) {
    uint64_t packed = 0;
    for (size_t i = 0; i < 8; i++) {
        uint64_t bytes = 0;
        memcpy(&bytes, pixels + 8 * i, sizeof bytes);
        packed |= (le64toh(bytes) & 0x8080808080808080) * 0x0002040810204081 >> 56 << (8 * i);
    }
    return packed;
}

static void pack_row(const uint8_t *pixels, size_t width, uint64_t *words, size_t stride) {
    uint64_t carried = 0;
    for (size_t word = 0; word < stride; word++) {
        uint64_t walkable = 0;
        if (word * 64 + 64 <= width) {
            walkable = pack_walkable(pixels + word * 64);
        } else if (word * 64 < width) {
            uint8_t tail[64] = {};
            memcpy(tail, pixels + word * 64, width - word * 64);
            walkable = pack_walkable(tail);
        }
        words[word] = ~(walkable << 1 | carried);
        carried = walkable >> 63;
    }
}

static bool grid_create(grid *made, int width, int height) {
    *made = (grid){.width = width, .height = height};
    return bitmap_create(&made->rows, width + 2, height + 2);
}

static bool grid_finish(grid *made) {
    memset(bitmap_line(&made->rows, 0), 0xff, made->rows.stride * sizeof(uint64_t));
    memset(bitmap_line(&made->rows, made->height + 1), 0xff, made->rows.stride * sizeof(uint64_t));
    bitmap_summarise(&made->rows);
    return bitmap_transpose(&made->rows, &made->columns);
}

bool grid_from_floor(grid *made, const image *floor) {
    if (!grid_create(made, floor->width, floor->height)) {
        return false;
    }
    for (int y = 0; y < floor->height; y++) {
        pack_row(pixel_at(floor, 0, y), (size_t)floor->width, bitmap_line(&made->rows, y + 1),
                 made->rows.stride);
    }
    return grid_finish(made);
}

/* Moves bit i of the low half to bit 2i. */
static uint64_t spread_bits(uint64_t bits) {
    bits &= 0xffffffff;
    bits = (bits | bits << 16) & 0x0000ffff0000ffff;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0f;
    bits = (bits | bits << 2) & 0x3333333333333333;
    return (bits | bits << 1) & 0x5555555555555555;
}

/* Sets every bit within `reach` of a set one. `spare` is a line with a zero word at each end. */
static void widen(uint64_t *line, uint64_t *spare, size_t words, int reach) {
    /* Each round may reach one further than all before it, and still leave no holes. */
    for (int done = 0; done < reach;) {
        int shift = min_int(min_int(done + 1, 63), reach - done);
        memcpy(spare, line, words * sizeof *line);
        for (size_t i = 0; i < words; i++) {
            const uint64_t *word = spare + i;
            line[i] |= word[0] << shift | word[-1] >> (64 - shift) | word[0] >> shift |
                       word[1] << (64 - shift);
        }
        done += shift;
    }
}

/* Line y of the result holds the half-pixel points that touch a blocked cell of row y. */
static bool touching_points(bitmap *points, const grid *walls, int length) {
    if (!bitmap_create(points, length, walls->rows.lines)) {
        return false;
    }
    for (int y = 0; y < points->lines; y++) {
        const uint64_t *cells = bitmap_line(&walls->rows, y);
        uint64_t *line = bitmap_line(points, y);
        for (size_t i = 0; i < points->stride; i++) {
            uint64_t centres = spread_bits(cells[i / 2] >> (32 * (i % 2)));
            uint64_t following = cells[(i + 1) / 2] >> (32 * ((i + 1) % 2));
            line[i] = centres | centres << 1 | centres >> 1 | following << 63;
        }
    }
    return true;
}

/* The widest half chord, in half pixels, that lies strictly inside the body at this offset. */
static int half_chord(double diameter, int offset) {
    return (int)ceil(sqrt(diameter * diameter - (double)offset * offset) - 1e-9) - 1;
}

/* Rows join the line nearest first, and the line is widened between them, so that each row ends
 * up widened by its own chord of the disc. */
static void sweep_disc(const bitmap *points, int y, double diameter, uint64_t *line,
                       uint64_t *spare) {
    memset(line, 0, points->stride * sizeof *line);
    int owed = 0;
    /* The row of cells that holds lattice row y touches it; on an edge, two do. */
    for (int step = 0;; step++) {
        int offset = y % 2 ? 2 * step : max_int(0, 2 * step - 1);
        if (offset >= diameter - 1e-9 && step > 0) {
            break;
        }
        int chord = max_int(0, half_chord(diameter, offset));
        widen(line, spare, points->stride, owed - chord);
        owed = chord;
        const uint64_t *above = bitmap_line(points, max_int(0, y / 2 - step));
        const uint64_t *below = bitmap_line(points, min_int(points->lines - 1, (y + 1) / 2 + step));
        for (size_t i = 0; i < points->stride; i++) {
            line[i] |= above[i] | below[i];
        }
    }
    widen(line, spare, points->stride, owed);
}

bool grid_for_body(grid *made, const grid *walls, double radius) {
    bitmap points = {}, spare = {};
    bool built = grid_create(made, 2 * walls->width + 1, 2 * walls->height + 1) &&
                 touching_points(&points, walls, made->rows.length) &&
                 bitmap_create(&spare, made->rows.length, 1);
    /* In half pixels the radius is the diameter. A body wider than the picture fits nowhere. */
    double diameter = lesser(2 * radius, min_int(walls->width, walls->height) + 1);
    if (built) {
        spare.words[-1] = spare.words[spare.stride] = 0;
    }
    for (int y = 1; built && y <= made->height; y++) {
        sweep_disc(&points, y, diameter, bitmap_line(&made->rows, y), spare.words);
        bitmap_set_run(&made->rows, y, made->width + 1, (int)made->rows.stride * 64);
    }
    bitmap_destroy(&points);
    bitmap_destroy(&spare);
    return built && grid_finish(made);
}

void grid_destroy(grid *cells) {
    bitmap_destroy(&cells->rows);
    bitmap_destroy(&cells->columns);
}
