/* Written directly: cairo's SVG turns text into outlines. */
#include <glib.h>

#include "report/vector.h"

void write_escaped(const char *text, FILE *file) {
    char *valid = g_utf8_make_valid(text, -1), *escaped = g_markup_escape_text(valid, -1);
    fputs(escaped, file);
    g_free(escaped);
    g_free(valid);
}

static void write_base64(bytes content, FILE *file) {
    constexpr int PIECE = 3 << 14;
    for (size_t done = 0; done < content.size; done += PIECE) {
        char *encoded = g_base64_encode(content.data + done, MIN(PIECE, content.size - done));
        fputs(encoded, file);
        g_free(encoded);
    }
}

static void write_shape(const shape *drawn, const point *points, FILE *file) {
    char paint[8];
    snprintf(paint, sizeof paint, "#%02x%02x%02x", drawn->paint.red, drawn->paint.green,
             drawn->paint.blue);
    if (drawn->kind == SHAPE_TEXT) {
        fprintf(file, "<text x=\"%.2f\" y=\"%.2f\" font-size=\"%.2f\" fill=\"%s\"%s>", points->x,
                points->y, drawn->size, paint, drawn->bold ? " font-weight=\"bold\"" : "");
        write_escaped(drawn->text, file);
        fputs("</text>\n", file);
        return;
    }
    if (drawn->kind == SHAPE_LINE) {
        fprintf(file, "<polyline fill=\"none\" stroke=\"%s\" stroke-width=\"%.2f\" points=\"",
                paint, drawn->size);
    } else {
        fprintf(file, "<polygon fill=\"%s\" points=\"", paint);
    }
    for (size_t i = 0; i < drawn->count; i++) {
        fprintf(file, i ? " %.2f,%.2f" : "%.2f,%.2f", points[i].x, points[i].y);
    }
    fputs("\"/>\n", file);
}

void write_svg(const scene *figure, embedded backdrop, FILE *file) {
    fprintf(file,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" "
            "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%d\" "
            "height=\"%d\" viewBox=\"-0.5 -0.5 %d %d\" role=\"img\" font-family=\"" FONT_FAMILY
            "\" "
            "text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>",
            figure->width, figure->height, figure->width, figure->height);
    write_escaped(figure->title, file);
    fprintf(file,
            "</title>\n<rect x=\"-0.5\" y=\"-0.5\" width=\"%d\" height=\"%d\" fill=\"#ffffff\"/>\n"
            "<image x=\"-0.5\" y=\"-0.5\" width=\"%.2f\" height=\"%.2f\"%s "
            "xlink:href=\"data:%s;base64,",
            figure->width, figure->height, figure->backdrop.width * figure->zoom,
            figure->backdrop.height * figure->zoom,
            figure->zoom > 4 ? " image-rendering=\"optimizeSpeed\"" : "", backdrop.type);
    write_base64(backdrop.content, file);
    fputs("\"/>\n", file);
    for (size_t i = 0; i < figure->shapes.count; i++) {
        write_shape(&figure->shapes.items[i], figure->points.points + figure->shapes.items[i].first,
                    file);
    }
    fputs("</svg>\n", file);
}
