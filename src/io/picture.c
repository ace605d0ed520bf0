#include <string.h>

#include "base/memory.h"
#include "io/formats.h"
#include "io/ros_map.h"
#include "vision.h"

pixroute_load_options pixroute_default_load_options() {
    return (pixroute_load_options){.page = 1};
}

void pixroute_picture_free(pixroute_picture *picture) {
    pixroute_image_free(&picture->image);
    pixroute_image_free(&picture->alpha);
    pixroute_image_free(&picture->floor);
    pixroute_image_free(&picture->costs);
}

static bool turn_upright(image *picture, int orientation) {
    if (orientation < 2 || orientation > 8 || !picture->pixels) {
        return true;
    }
    image upright;
    bool turns = orientation >= 5;
    bool made = image_create(&upright, turns ? picture->height : picture->width,
                             turns ? picture->width : picture->height, picture->channels) &&
                vision_orient(picture, orientation, &upright);
    pixroute_image_free(picture);
    *picture = upright;
    return made;
}

/* White, unless the drawing is so pale that it would vanish on it. -1 for an opaque picture. */
static int choose_ground(const image *picture) {
    uint64_t cover = 0, pale = 0;
    uint8_t least = 255;
    for (size_t i = 0, count = pixel_count(picture); i < count; i++) {
        least &= picture->pixels[4 * i + 3];
    }
    for (size_t i = 0, count = pixel_count(picture); least < 255 && i < count;
         i += count / 100000 * 2 + 1) {
        const uint8_t *pixel = picture->pixels + 4 * i;
        cover += pixel[3];
        pale += min_int(min_int(pixel[0], pixel[1]), pixel[2]) > 200 ? pixel[3] : 0;
    }
    return least == 255 ? -1 : 100 * pale > 97 * cover ? 32 : 255;
}

static uint32_t blended(uint32_t pixel, int alpha, int ground) {
    uint32_t mixed = (uint32_t)ground * 0x01010101;
    for (int shift = 0; alpha > 0 && shift < 32; shift += 8) {
        int value = ((int)(pixel >> shift & 255) * alpha + ground * (255 - alpha) + 127) / 255;
        mixed ^= (uint32_t)(ground ^ value) << shift;
    }
    return mixed;
}

/* In place: four channels become three, and the alpha is kept beside them. */
static bool flatten(pixroute_picture *picture) {
    image *pixels = &picture->image;
    if (pixels->channels != 4) {
        return true;
    }
    int ground = choose_ground(pixels);
    if (ground >= 0 && !mask_like(&picture->alpha, pixels)) {
        return false;
    }
    uint8_t *data = pixels->pixels, *alphas = picture->alpha.pixels;
    for (size_t i = 0, count = pixel_count(pixels); i < count; i++) {
        uint32_t pixel = 0;
        memcpy(&pixel, data + 4 * i, sizeof pixel);
        int alpha = data[4 * i + 3];
        pixel = alpha == 255 ? pixel : blended(pixel, alpha, ground);
        memcpy(data + 3 * i, &pixel, sizeof pixel);
        if (alphas) {
            alphas[i] = (uint8_t)alpha;
        }
    }
    pixels->channels = 3;
    uint8_t *smaller = realloc(data, image_bytes(pixels));
    pixels->pixels = smaller ? smaller : data;
    return true;
}

static pixroute_status decode_pixels(bytes file, int page, pixroute_picture *picture,
                                     pixroute_error *error) {
    if (page < 1) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT, "pages count from 1");
    }
    decoding job = {.file = file, .page = page, .pages = 1, .error = error};
    pixroute_status status = decode_any(&job, &picture->format);
    picture->image = job.image;
    TRY(status);
    if (page > job.pages) {
        return no_such_page(&job);
    }
    TRY(memory_status(flatten(picture) && turn_upright(&picture->image, job.orientation) &&
                          turn_upright(&picture->alpha, job.orientation),
                      error));
    picture->frame.height = picture->image.height;
    return PIXROUTE_OK;
}

static pixroute_status load_ros_map(bytes yaml, const char *path, pixroute_picture *picture,
                                    pixroute_error *error) {
    ros_map map;
    TRY(parse_ros_map(yaml, &map, error));
    const char *slash = strrchr(path, '/');
    int folder = slash && map.image[0] != '/' ? (int)(slash - path) + 1 : 0;
    int length = snprintf(picture->image_path, sizeof picture->image_path, "%.*s%s", folder, path,
                          map.image);
    buffer content = {};
    pixroute_status status =
        length < (int)sizeof picture->image_path
            ? read_file(picture->image_path, PIXROUTE_MAX_FILE_BYTES, &content, error)
            : FAIL(error, PIXROUTE_BAD_FILE, "the name is too long");
    status = status ? status : decode_pixels(bytes_of(&content), 1, picture, error);
    free(content.items);
    if (status != PIXROUTE_OK) {
        add_context(error, picture->image_path);
        return status;
    }
    return memory_status(apply_ros_map(&map, picture), error);
}

/* `path` is null when the bytes may name no other file. */
static pixroute_status decode_picture(bytes file, const char *path, int page,
                                      pixroute_picture *picture, pixroute_error *error) {
    if (!has_signature(file) && is_ros_map(file)) {
        return path ? load_ros_map(file, path, picture, error)
                    : FAIL(error, PIXROUTE_BAD_FILE,
                           "a ROS map is two files; name its YAML on the command line, or give the "
                           "picture alone");
    }
    TRY(decode_pixels(file, page, picture, error));
    bool is_floor = strcmp(picture->format, MOVING_AI_MAP) == 0;
    return memory_status(!is_floor || image_copy(&picture->floor, &picture->image), error);
}

pixroute_status pixroute_picture_decode(const void *data, size_t size,
                                        const pixroute_load_options *options,
                                        pixroute_picture *picture, pixroute_error *error) {
    *picture = (pixroute_picture){};
    pixroute_status status =
        size ? decode_picture((bytes){data, size}, nullptr, options->page, picture, error)
             : FAIL(error, PIXROUTE_BAD_FILE, "the file is empty");
    if (status != PIXROUTE_OK) {
        pixroute_picture_free(picture);
    }
    return status;
}

pixroute_status pixroute_picture_load(const char *path, const pixroute_load_options *options,
                                      pixroute_picture *picture, pixroute_error *error) {
    *picture = (pixroute_picture){};
    buffer content;
    pixroute_status status = read_file(path, PIXROUTE_MAX_FILE_BYTES, &content, error);
    status =
        status ? status : decode_picture(bytes_of(&content), path, options->page, picture, error);
    free(content.items);
    if (status != PIXROUTE_OK) {
        pixroute_picture_free(picture);
        add_context(error, file_title(path));
    }
    return status;
}
