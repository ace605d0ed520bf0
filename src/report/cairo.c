/* Text in any script, and PDF. */
#include <cairo-pdf.h>
#include <pango/pangocairo.h>
#include <string.h>

#include "io/modules.h"
#include "report/vector.h"

/* The page's longer side is A4's, in points. */
constexpr double PAGE_SIDE = 842.0;

static PangoLayout *lay_out(cairo_t *pen, const char *text, double size, bool bold) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    if (pen) {
        pango_cairo_update_context(pen, context);
    }
    /* Unhinted, so that a text is as wide in every format. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, "DejaVu Sans,sans-serif");
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

static double width_of(PangoLayout *layout) {
    int width = 0;
    pango_layout_get_size(layout, &width, nullptr);
    return (double)width / PANGO_SCALE;
}

static double text_width(const char *text, double size, bool bold) {
    PangoLayout *layout = lay_out(nullptr, text, size, bold);
    double width = width_of(layout);
    g_object_unref(layout);
    return width;
}

static void show_text(cairo_t *pen, const shape *text, point anchor) {
    PangoLayout *layout = lay_out(pen, text->text, text->size, text->bold);
    cairo_move_to(pen, anchor.x - width_of(layout) / 2,
                  anchor.y - (double)pango_layout_get_baseline(layout) / PANGO_SCALE);
    pango_cairo_show_layout(pen, layout);
    g_object_unref(layout);
}

static bool draw_text(const shape *text, point anchor, image *canvas) {
    double half = text_width(text->text, text->size, text->bold) / 2 + text->size;
    point low = {anchor.x - half, anchor.y - 1.5 * text->size},
          high = {anchor.x + half, anchor.y + text->size};
    rectangle area = pixels_round(canvas, low, high, 0);
    cairo_surface_t *cover = cairo_image_surface_create(CAIRO_FORMAT_A8, area.width, area.height);
    cairo_t *pen = cairo_create(cover);
    show_text(pen, text, (point){anchor.x + 0.5 - area.x, anchor.y + 0.5 - area.y});
    bool drawn = cairo_status(pen) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(pen);
    cairo_surface_flush(cover);
    for (int y = 0; drawn && y < area.height; y++) {
        const uint8_t *shares = cairo_image_surface_get_data(cover) +
                                (ptrdiff_t)y * cairo_image_surface_get_stride(cover);
        for (int x = 0; x < area.width; x++) {
            blend_pixel(pixel_at(canvas, area.x + x, area.y + y), text->paint, shares[x]);
        }
    }
    cairo_surface_destroy(cover);
    return drawn;
}

static void paint_backdrop(cairo_t *pen, const scene *figure, embedded encoded) {
    const image *picture = &figure->backdrop;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, picture->width, picture->height);
    uint32_t *packed = (uint32_t *)(void *)cairo_image_surface_get_data(surface);
    for (size_t i = 0; packed && i < pixel_count(picture); i++) {
        const uint8_t *pixel = picture->pixels + 3 * i;
        packed[i] = (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
    }
    cairo_surface_mark_dirty(surface);
    if (strcmp(encoded.type, CAIRO_MIME_TYPE_JPEG) == 0) {
        cairo_surface_set_mime_data(surface, encoded.type, encoded.content.data,
                                    encoded.content.size, nullptr, nullptr);
    }
    cairo_save(pen);
    cairo_scale(pen, figure->zoom, figure->zoom);
    cairo_set_source_surface(pen, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(pen),
                             figure->zoom > 4 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(pen);
    cairo_restore(pen);
    cairo_surface_destroy(surface);
}

static void paint_shape(cairo_t *pen, const shape *drawn, const point *points) {
    cairo_set_source_rgb(pen, drawn->paint.red / 255.0, drawn->paint.green / 255.0,
                         drawn->paint.blue / 255.0);
    cairo_new_path(pen);
    if (drawn->kind == SHAPE_TEXT) {
        show_text(pen, drawn, points[0]);
        return;
    }
    for (size_t i = 0; i < drawn->count; i++) {
        cairo_line_to(pen, points[i].x, points[i].y);
    }
    cairo_set_line_width(pen, drawn->size);
    (drawn->kind == SHAPE_LINE ? cairo_stroke : cairo_fill)(pen);
}

/* The stream remembers a failed write, and says why later. */
static cairo_status_t put(void *file, const unsigned char *data, unsigned size) {
    fwrite(data, 1, size, file);
    return CAIRO_STATUS_SUCCESS;
}

static bool write_pdf(const scene *figure, embedded backdrop, FILE *file) {
    double scale = PAGE_SIDE / max_int(figure->width, figure->height);
    cairo_surface_t *page = cairo_pdf_surface_create_for_stream(put, file, figure->width * scale,
                                                                figure->height * scale);
    cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_TITLE, figure->title);
    cairo_t *pen = cairo_create(page);
    cairo_scale(pen, scale, scale);
    paint_backdrop(pen, figure, backdrop);
    cairo_translate(pen, 0.5, 0.5);
    cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pen, CAIRO_LINE_JOIN_ROUND);
    for (size_t i = 0; i < figure->shapes.count; i++) {
        paint_shape(pen, &figure->shapes.items[i],
                    figure->points.points + figure->shapes.items[i].first);
    }
    bool drawn = cairo_status(pen) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(pen);
    cairo_surface_finish(page);
    drawn = drawn && cairo_surface_status(page) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(page);
    return drawn;
}

MODULE_EXPORT const vector_module pixroute_vector_module = {text_width, draw_text, write_svg,
                                                            write_pdf, write_escaped};
