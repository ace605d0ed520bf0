/* Composes an outcome into a scene. */
#ifndef PIXROUTE_REPORT_FIGURE_H
#define PIXROUTE_REPORT_FIGURE_H

#include "report/outcome.h"
#include "report/placement.h"
#include "report/symbols.h"
#include "report/tints.h"
#include "report/vector.h"

typedef enum legend_place {
    LEGEND_AUTO,
    LEGEND_OVER,
    LEGEND_BELOW,
    LEGEND_NONE
} legend_place;

typedef struct figure_style {
    pixroute_draw_options line;
    const char *title; /* may be null */
    double fade, zoom; /* a zoom of 0 is chosen here */
    legend_place legend;
    bool for_document; /* some output is SVG, PDF or HTML, so the figure may grow to hold text */
    int jobs;
} figure_style;

/* The scene has its backdrop, grey or RGB, and nothing else yet. */
pixroute_status compose_figure(scene *figure, const outcome *result, const figure_style *style,
                               pixroute_error *error);

/* What the parts of a figure share while it is composed. */
typedef struct composer {
    scene *figure;
    const outcome *result;
    const figure_style *style;
    const vector_module *vector; /* only when there is text */
    pen pen;
    bool tints_used[LABEL_TINT_COUNT];
    room_map room;
} composer;

void add_legend(composer *work);
void add_drive_plot(composer *work);

/* Text that starts at `left`, which is the middle of its left end. Returns its width. */
double add_text_from(composer *work, const char *text, point left, double size, bool bold);

#endif
