/* The drive as an animation. */
#include <cgif.h>
#include <string.h>

#include "base/status.h"
#include "report/writers.h"
#include "vision.h"

constexpr int SIDE = 640;
constexpr int MOST_FRAMES = 120;
constexpr int FRAME_DELAY = 6; /* hundredths of a second */
constexpr int END_DELAY = 150;
constexpr int LEVELS = 6; /* of each channel; the palette's other entries are greys, for plans */
constexpr int CUBE = LEVELS * LEVELS * LEVELS;
constexpr int GREYS = 256 - CUBE;

typedef struct film {
    const outcome *result;
    scene set; /* its backdrop has the planned route, and gains the trail */
    pen pen;
    image frame, indices;
    CGIF *gif;
} film;

static void fill_palette(uint8_t palette[3 * 256]) {
    for (size_t i = 0; i < 256; i++) {
        const size_t levels[] = {i / LEVELS / LEVELS, i / LEVELS % LEVELS, i % LEVELS};
        for (size_t channel = 0; channel < 3; channel++) {
            palette[3 * i + channel] = (uint8_t)(i < CUBE ? levels[channel] * 255 / (LEVELS - 1)
                                                          : (i - CUBE) * 255 / (GREYS - 1));
        }
    }
}

static uint8_t palette_index(const uint8_t *pixel) {
    if (abs(pixel[0] - pixel[1]) + abs(pixel[1] - pixel[2]) < 24) {
        return (uint8_t)(CUBE + (pixel[1] * (GREYS - 1) + 127) / 255);
    }
    int index = 0;
    for (int channel = 0; channel < 3; channel++) {
        index = index * LEVELS + (pixel[channel] * (LEVELS - 1) + 127) / 255;
    }
    return (uint8_t)index;
}

static pixroute_status set_stage(film *reel, const image *picture, const figure_style *style,
                                 pixroute_error *error) {
    scene *set = &reel->set;
    const pixroute_path *route = &reel->result->route;
    set->zoom = (double)SIDE / max_int(picture->width, picture->height);
    set->width = max_int(1, (int)lround(picture->width * set->zoom));
    set->height = max_int(1, (int)lround(picture->height * set->zoom));
    TRY(memory_status(image_create(&set->backdrop, set->width, set->height, picture->channels) &&
                          vision_resize(picture, 0, 0, picture->width, picture->height, VISION_AREA,
                                        &set->backdrop) &&
                          make_rgb(&set->backdrop) && image_copy(&reel->frame, &set->backdrop) &&
                          mask_like(&reel->indices, &reel->frame),
                      error));
    fade(&set->backdrop, style->fade);
    reel->pen = pen_for(set, &style->line, INFINITY);
    add_route(set, route, reel->pen);
    if (route->count) {
        add_start(set, in_figure(set, route->points[0]), reel->pen.mark);
        add_goal(set, in_figure(set, last_point(route)), reel->pen.mark);
    }
    return PIXROUTE_OK;
}

static void add_vehicle(film *reel, pixroute_pose pose, bool collided) {
    scene *set = &reel->set;
    point place = in_figure(set, pose.place), ahead = heading_vector(pose.heading);
    double radius = greater(reel->result->body_width / 2 * set->zoom, reel->pen.mark);
    point nose[] = {moved(place, ahead, 0.8 * radius),
                    moved(place, heading_vector(pose.heading + 2.4), 0.6 * radius),
                    moved(place, heading_vector(pose.heading - 2.4), 0.6 * radius)};
    add_disc(set, place, radius, collided ? WARNING_COLOUR : DRIVEN_COLOUR);
    add_shape(set, SHAPE_POLYGON, nose, COUNT_OF(nose), 0, WHITE);
}

/* Shows the moment `now`, having shown `before`. */
static pixroute_status add_frame(film *reel, size_t before, size_t now, pixroute_error *error) {
    const pixroute_journey *journey = &reel->result->drive.journey;
    scene *set = &reel->set;
    bool is_last = now + 1 >= journey->count;
    for (size_t i = before; i < now; i++) {
        add_picture_line(
            set, (point[]){journey->moments[i].pose.place, journey->moments[i + 1].pose.place}, 2,
            0.7 * reel->pen.line, DRIVEN_COLOUR);
    }
    TRY(draw_shapes(set, &set->backdrop, error));
    scene_clear_shapes(set);
    memcpy(reel->frame.pixels, set->backdrop.pixels, image_bytes(&reel->frame));
    if (journey->count) {
        add_vehicle(reel, journey->moments[now].pose, is_last && journey->collided);
    }
    TRY(draw_shapes(set, &reel->frame, error));
    scene_clear_shapes(set);
    for (size_t i = 0, count = pixel_count(&reel->frame); i < count; i++) {
        reel->indices.pixels[i] = palette_index(reel->frame.pixels + 3 * i);
    }
    CGIF_FrameConfig frame = {.pImageData = reel->indices.pixels,
                              .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                              .delay = is_last ? END_DELAY : FRAME_DELAY};
    return memory_status(cgif_addframe(reel->gif, &frame) == CGIF_OK, error);
}

/* The stream remembers a failed write, and says why later. */
static int put(void *file, const uint8_t *data, const size_t size) {
    fwrite(data, 1, size, file);
    return 0;
}

static pixroute_status shoot(film *reel, FILE *file, pixroute_error *error) {
    uint8_t palette[3 * 256];
    fill_palette(palette);
    CGIF_Config settings = {.pGlobalPalette = palette,
                            .attrFlags = CGIF_ATTR_IS_ANIMATED,
                            .width = (uint16_t)reel->frame.width,
                            .height = (uint16_t)reel->frame.height,
                            .numGlobalPaletteEntries = 256,
                            .pWriteFn = put,
                            .pContext = file};
    TRY(memory_status((reel->gif = cgif_newgif(&settings)) != nullptr, error));
    size_t count = reel->result->drive.journey.count,
           frames = count < MOST_FRAMES ? count : MOST_FRAMES;
    pixroute_status status = add_frame(reel, 0, 0, error);
    for (size_t i = 1; status == PIXROUTE_OK && i < frames; i++) {
        status = add_frame(reel, (i - 1) * (count - 1) / (frames - 1),
                           i * (count - 1) / (frames - 1), error);
    }
    bool closed = cgif_close(reel->gif) == CGIF_OK;
    return status ? status : memory_status(closed, error);
}

pixroute_status write_gif(const image *picture, const outcome *result, const figure_style *style,
                          FILE *file, pixroute_error *error) {
    film reel = {.result = result};
    pixroute_status status = set_stage(&reel, picture, style, error);
    status = status ? status : shoot(&reel, file, error);
    scene_free(&reel.set);
    pixroute_image_free(&reel.frame);
    pixroute_image_free(&reel.indices);
    return status;
}
