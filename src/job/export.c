#include "job/export.h"

#include <string.h>
#include <strings.h>

#include "io/codecs.h"
#include "io/ros_map.h"
#include "job/options.h"
#include "report/writers.h"
#include "vision.h"

static const struct {
    const char *endings, *media_type;
} FORMATS[FORMAT_COUNT] = {
    {" gif ", "image/gif"},
    {" csv ", "text/csv; charset=utf-8"},
    {" geojson ", "application/geo+json"},
    {" yaml yml ", "application/yaml"},
    {" pgm ", "image/x-portable-graymap"},
    {" svg ", "image/svg+xml"},
    {" pdf ", "application/pdf"},
    {" html ", "text/html; charset=utf-8"},
    {" png ", "image/png"},
    {" jpg jpeg ", "image/jpeg"},
    {" json ", "application/json"},
};

pixroute_status format_of(const char *path, command which, format *found, pixroute_error *error) {
    const char *dot = strrchr(path, '.'), *endings = COMMANDS[which].endings;
    char ending[16];
    snprintf(ending, sizeof ending, " %s ", dot ? dot + 1 : "");
    for (int i = 0; i < FORMAT_COUNT && dot && !strchr(dot, ' ') && strcasestr(endings, ending);
         i++) {
        if (strcasestr(FORMATS[i].endings, ending)) {
            *found = (format)i;
            return PIXROUTE_OK;
        }
    }
    return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                "%s: %s does not write that format; end the name in one of:%.*s", path,
                COMMANDS[which].name, (int)strlen(endings) - 1, endings);
}

const char *media_type(format kind) {
    return FORMATS[kind].media_type;
}

exporter exporter_for(site *place, const request *asked, const outcome *result, bool for_document) {
    exporter out = {.place = place, .result = result, .style = asked->style};
    out.style.legend = (legend_place)asked->legend;
    out.style.for_document = for_document;
    out.style.jobs = asked->jobs;
    return out;
}

static pixroute_status compose_once(exporter *out, pixroute_error *error) {
    scene *figure = &out->figure;
    pixroute_picture *picture = &out->place->picture;
    if (figure->backdrop.pixels) {
        return PIXROUTE_OK;
    }
    if (out->may_use_up_picture) {
        figure->backdrop = picture->image;
        picture->image.pixels = nullptr;
        pixroute_image_free(&picture->alpha);
    } else {
        TRY(memory_status(image_copy(&figure->backdrop, &picture->image), error));
    }
    figure->photographic = strcmp(picture->format, "JPEG") == 0;
    return compose_figure(figure, out->result, &out->style, error);
}

pixroute_status write_pixels(const image *pixels, format kind, int jobs, FILE *file,
                             pixroute_error *error) {
    if (kind == FORMAT_PGM) {
        write_pgm(pixels, file);
        return PIXROUTE_OK;
    }
    return kind == FORMAT_PNG ? pixroute_write_png(pixels, jobs, file, error)
                              : pixroute_write_jpeg(pixels, file, error);
}

static pixroute_status write_mask(const exporter *out, export_target target, FILE *file,
                                  pixroute_error *error) {
    const image *floor = &out->result->reading->floor;
    image mask = {};
    int level = PIXROUTE_WALKABLE - 1;
    bool made = target.of_ros_map ? ros_shades(floor, &mask)
                                  : image_copy(&mask, floor) && vision_threshold(&mask, &level);
    pixroute_status status = made ? write_pixels(&mask, target.kind, out->style.jobs, file, error)
                                  : out_of_memory(error);
    pixroute_image_free(&mask);
    return status;
}

static pixroute_status write_yaml(const outcome *result, const char *image_name, FILE *file,
                                  pixroute_error *error) {
    if (result->frame.metres_per_pixel == 0) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT, "ROS works in metres, but " NO_SCALE);
    }
    if (result->shows_reading) {
        return write_ros_yaml(image_name, &result->frame, file, error);
    }
    write_nav2_waypoints(result, file);
    return PIXROUTE_OK;
}

static pixroute_status write_figure(exporter *out, format kind, FILE *file, pixroute_error *error) {
    TRY(compose_once(out, error));
    if (is_document(kind)) {
        return write_document((document_kind)(kind - FORMAT_SVG), &out->figure, out->result,
                              out->style.jobs, file, error);
    }
    TRY(flatten_scene(&out->figure, error));
    return write_pixels(&out->figure.backdrop, kind, out->style.jobs, file, error);
}

pixroute_status export_to(exporter *out, export_target target, FILE *file, pixroute_error *error) {
    const outcome *result = out->result;
    switch (target.kind) {
    case FORMAT_GIF:
        return write_gif(&out->place->picture.image, result, &out->style, file, error);
    case FORMAT_CSV:
        write_csv(result, file);
        return PIXROUTE_OK;
    case FORMAT_GEOJSON:
        return write_geojson(result, file, error);
    case FORMAT_YAML:
        return write_yaml(result, target.image_name, file, error);
    case FORMAT_JSON:
        return write_json(result, file, error);
    default:
        return result->shows_reading && !target.as_figure && !is_document(target.kind)
                   ? write_mask(out, target, file, error)
                   : write_figure(out, target.kind, file, error);
    }
}
