/* The module that holds everything with real text: pango and cairo. */
#ifndef PIXROUTE_REPORT_VECTOR_H
#define PIXROUTE_REPORT_VECTOR_H

#include "io/file.h"
#include "report/scene.h"

#define FONT_FAMILY "DejaVu Sans, Verdana, sans-serif"

/* The backdrop, already encoded. */
typedef struct embedded {
    const char *type;
    bytes content;
} embedded;

typedef struct vector_module {
    double (*text_width)(const char *text, double size, bool bold);
    bool (*draw_text)(const shape *text, point anchor, image *canvas);
    /* As an element, with no XML declaration, so that a page can hold it too. */
    void (*write_svg)(const scene *figure, embedded backdrop, FILE *file);
    bool (*write_pdf)(const scene *figure, embedded backdrop, FILE *file);
    void (*write_escaped)(const char *text, FILE *file);
} vector_module;

pixroute_status open_vector_module(const vector_module **module, pixroute_error *error);

/* Inside the module. */
void write_svg(const scene *figure, embedded backdrop, FILE *file);
void write_escaped(const char *text, FILE *file);

#endif
