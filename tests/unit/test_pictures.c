#include <pixroute/pixroute.h>
#include <png.h>

#include "support.h"

const char *status_text_from_cpp(int status);

static pixroute_status decode(const void *bytes, size_t size, pixroute_picture *picture) {
    pixroute_load_options options = pixroute_default_load_options();
    return pixroute_picture_decode(bytes, size, &options, picture, nullptr);
}

static char *encoded(const pixroute_image *image, int jobs, size_t *size) {
    char *bytes = nullptr;
    FILE *file = open_memstream(&bytes, size);
    assert_ok(jobs ? pixroute_write_png(image, jobs, file, nullptr)
                   : pixroute_write_jpeg(image, file, nullptr));
    ck_assert_int_eq(fclose(file), 0);
    return bytes;
}

static pixroute_image noise(int width, int height, int channels) {
    dice luck = {1};
    pixroute_image image;
    assert_ok(pixroute_image_create(width, height, channels, &image, nullptr));
    for (int i = 0; i < width * height * channels; i++) {
        image.pixels[i] = (uint8_t)(i / 5000 % 2 ? roll(&luck, 256) : 200);
    }
    return image;
}

/* libpng's own reader, with zlib, shares no code with our writer. */
START_TEST(a_written_png_reads_back_the_same_with_any_thread_count) {
    static const int sizes[][3] = {{1, 1, 1},     {7, 1, 1},      {8, 1, 1},    {7, 3, 3},
                                   {900, 700, 1}, {1001, 613, 3}, {32000, 9, 3}};
    pixroute_image image = noise(sizes[_i][0], sizes[_i][1], sizes[_i][2]);
    size_t size = 0, other_size = 0;
    char *bytes = encoded(&image, 1, &size), *other = encoded(&image, 3, &other_size);
    ck_assert(size == other_size && memcmp(bytes, other, size) == 0);
    size_t count = (size_t)image.width * (size_t)image.height * (size_t)image.channels;
    pixroute_picture picture;
    assert_ok(decode(bytes, size, &picture));
    ck_assert_int_eq(picture.image.channels, image.channels);
    ck_assert(memcmp(picture.image.pixels, image.pixels, count) == 0);
    png_image theirs = {.version = PNG_IMAGE_VERSION};
    memset(picture.image.pixels, 0, count);
    ck_assert(png_image_begin_read_from_memory(&theirs, bytes, size) &&
              png_image_finish_read(&theirs, nullptr, picture.image.pixels, 0, nullptr));
    ck_assert(memcmp(picture.image.pixels, image.pixels, count) == 0);
    pixroute_picture_free(&picture);
    pixroute_image_free(&image);
    free(bytes);
    free(other);
}
END_TEST

/* Each block that is held moves the writer's own memory to another address. */
START_TEST(a_png_is_the_same_file_wherever_memory_lies) {
    pixroute_load_options options = pixroute_default_load_options();
    pixroute_picture picture;
    assert_ok(pixroute_picture_load(SAMPLES "/flat.png", &options, &picture, nullptr));
    size_t size = 0, other_size = 0;
    char *bytes = encoded(&picture.image, 1, &size);
    constexpr int TRIES = 400;
    void *held[TRIES];
    for (int i = 0; i < TRIES; i++) {
        held[i] = malloc(256 << 10);
        ck_assert_ptr_nonnull(held[i]);
        char *other = encoded(&picture.image, 1, &other_size);
        ck_assert(size == other_size && memcmp(bytes, other, size) == 0);
        free(other);
    }
    for (int i = 0; i < TRIES; i++) {
        free(held[i]);
    }
    pixroute_picture_free(&picture);
    free(bytes);
}
END_TEST

START_TEST(a_file_cut_short_anywhere_is_refused) {
    pixroute_image image = noise(90, 80, 3);
    size_t size = 0;
    char *bytes = encoded(&image, _i, &size);
    for (size_t kept = 0; kept < size - 2; kept += 1 + kept / 40) {
        pixroute_picture picture;
        ck_assert_int_eq(decode(bytes, kept, &picture), PIXROUTE_BAD_FILE);
        ck_assert_ptr_null(picture.image.pixels);
    }
    pixroute_image_free(&image);
    free(bytes);
}
END_TEST

START_TEST(a_png_with_any_byte_changed_is_refused) {
    pixroute_image image = noise(90, 80, 3);
    size_t size = 0;
    char *bytes = encoded(&image, 1, &size);
    /* The last chunk holds nothing. */
    for (size_t at = 0; at < size - 12; at += at < 99 || at + 99 > size ? 1 : 37) {
        pixroute_picture picture;
        bytes[at] ^= 4;
        ck_assert_int_ne(decode(bytes, size, &picture), PIXROUTE_OK);
        bytes[at] ^= 4;
    }
    pixroute_image_free(&image);
    free(bytes);
}
END_TEST

START_TEST(every_kind_of_netpbm_gives_the_same_pixels) {
#define FILE_OF(text) {text, sizeof(text) - 1}
    static const struct {
        const char *bytes;
        size_t size;
    } files[] = {
        FILE_OF("P1 3 1 010"),
        FILE_OF("P2\r\n# a remark\r\n3 1\r\n15\r\n15 0 15\r\n"),
        FILE_OF("P3 3 1 1  1 1 1 0 0 0 1 1 1"),
        FILE_OF("P4 3 1\n\x40"),
        FILE_OF("P5 3 1 255\n\xff\0\xff"),
        FILE_OF("P5 3 1 65535\n\xff\xff\0\0\xff\xff"),
        FILE_OF("P6 3 1 255\n\xff\xff\xff\0\0\0\xff\xff\xff"),
        FILE_OF("\xef\xbb\xbfTYPE octile\r\nWidth 3\r\nHeight 1\r\n\r\nMap\r\n.@G \r\n\r\n"),
    };
    pixroute_picture picture;
    assert_ok(decode(files[_i].bytes, files[_i].size, &picture));
    const uint8_t *pixels = picture.image.pixels;
    size_t step = (size_t)picture.image.channels;
    ck_assert(picture.image.width == 3 && pixels[0] == 255 && pixels[step] == 0 &&
              pixels[2 * step] == 255);
    pixroute_picture_free(&picture);
}
END_TEST

START_TEST(reading_again_follows_the_new_points) {
    pixroute_picture picture = {.image = open_floor(60, 60)};
    paint_box(&picture.image, 0, 20, 59, 39, 0);
    pixroute_read_options options = pixroute_default_read_options();
    pixroute_reading reading = {};
    options.point_count = 2;
    for (int on_dark = 0; on_dark < 2; on_dark++) {
        pixroute_point points[] = {AT(20, on_dark ? 30 : 5), AT(40, on_dark ? 30 : 5)};
        options.points = points;
        assert_ok(pixroute_read(&picture, &options, &reading, nullptr));
        ck_assert(walkable(&reading.floor, 10, 30) == on_dark &&
                  walkable(&reading.floor, 10, 50) != on_dark);
    }
    pixroute_reading_free(&reading);
    pixroute_picture_free(&picture);
}
END_TEST

START_TEST(the_headers_work_from_cpp) {
    ck_assert_str_eq(status_text_from_cpp(PIXROUTE_NO_ROUTE), "there is no route");
}
END_TEST

void add_picture_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_written_png_reads_back_the_same_with_any_thread_count, 0, 7);
    tcase_add_test(tests, a_png_is_the_same_file_wherever_memory_lies);
    tcase_add_loop_test(tests, a_file_cut_short_anywhere_is_refused, 0, 2);
    tcase_add_test(tests, a_png_with_any_byte_changed_is_refused);
    tcase_add_loop_test(tests, every_kind_of_netpbm_gives_the_same_pixels, 0, 8);
    tcase_add_test(tests, reading_again_follows_the_new_points);
    tcase_add_test(tests, the_headers_work_from_cpp);
}
