/* One call for each stage: load, read, prepare, search, smooth, draw and write.
 *
 *     cc route_example.c $(pkg-config --cflags --libs pixroute) -o route-example
 *     ./route-example flat.png 150 160 1010 700 route.png
 */
#include <pixroute/pixroute.h>
#include <stdio.h>
#include <stdlib.h>

static pixroute_status plan(const pixroute_image *floor, const pixroute_point ends[2],
                            pixroute_path *route, pixroute_error *error) {
    pixroute_map_options map_options = pixroute_default_map_options();
    pixroute_smooth_options smoothing = pixroute_default_smooth_options();
    pixroute_map *map = NULL;
    pixroute_searcher *searcher = NULL;
    pixroute_status status = pixroute_map_create(floor, &map_options, &map, error);
    status = status ? status : pixroute_searcher_create(map, &searcher);
    status = status ? status : pixroute_search(searcher, ends[0], ends[1], route);
    status = status ? status : pixroute_smooth(map, &smoothing, route, error);
    pixroute_searcher_destroy(searcher);
    pixroute_map_destroy(map);
    return status;
}

static pixroute_status save(const pixroute_image *picture, const char *path,
                            pixroute_error *error) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return PIXROUTE_WRITE_FAILED;
    }
    pixroute_status status = pixroute_write_png(picture, 0, file, error);
    return fclose(file) == 0 ? status : PIXROUTE_WRITE_FAILED;
}

int main(int count, char **arguments) {
    if (count != 7) {
        fputs("usage: route-example PICTURE FROM_X FROM_Y TO_X TO_Y OUT.png\n", stderr);
        return 2;
    }
    const pixroute_point ends[] = {{strtod(arguments[2], NULL), strtod(arguments[3], NULL)},
                                   {strtod(arguments[4], NULL), strtod(arguments[5], NULL)}};
    pixroute_load_options load_options = pixroute_default_load_options();
    pixroute_draw_options draw_options = pixroute_default_draw_options();
    pixroute_read_options read_options = pixroute_default_read_options();
    read_options.points = ends;
    read_options.point_count = 2;

    pixroute_picture picture;
    pixroute_reading reading = {0};
    pixroute_path route = {0};
    pixroute_error error = {""};
    pixroute_status status = pixroute_picture_load(arguments[1], &load_options, &picture, &error);
    status = status ? status : pixroute_read(&picture, &read_options, &reading, &error);
    status = status ? status : plan(&reading.floor, ends, &route, &error);
    status = status ? status : pixroute_draw_route(&picture.image, &route, &draw_options, &error);
    status = status ? status : save(&picture.image, arguments[6], &error);
    if (status == PIXROUTE_OK) {
        printf("%.1f px, with %s\n", pixroute_path_length(&route), reading.settings);
    } else {
        fprintf(stderr, "%s\n", error.message[0] ? error.message : pixroute_status_text(status));
    }
    pixroute_path_free(&route);
    pixroute_reading_free(&reading);
    pixroute_picture_free(&picture);
    return status != PIXROUTE_OK;
}
