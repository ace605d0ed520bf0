/* Error and speed against time, in a band below the picture. */
#include "report/figure.h"

constexpr int MOST_PLOTTED = 2000;

static double value_at(const outcome *result, size_t moment, bool speed) {
    const pixroute_moment *now = &result->drive.journey.moments[moment];
    double shown = (speed ? now->pose.speed : now->error) * shown_per_pixel(result->units);
    return speed || result->units.metres_per_pixel == 0
               ? shown
               : shown * (result->units.imperial ? 12 : 100);
}

static void add_axes(composer *work, box area, double top, const char *name) {
    scene *figure = work->figure;
    double size = 0.85 * work->pen.text;
    char text[64];
    add_text_from(work, name, (point){area.low.x, area.low.y - 1.1 * size}, size, true);
    for (int i = 0; i <= 2; i++) {
        double y = area.high.y + (area.low.y - area.high.y) * i / 2;
        add_segment(figure, (point){area.low.x, y}, (point){area.high.x, y}, size / 12,
                    i ? (colour){222, 226, 232} : RULE);
        snprintf(text, sizeof text, "%g", top * i / 2);
        double width = work->vector->text_width(text, size, false);
        add_text_from(work, text, (point){area.low.x - width - 0.5 * size, y}, size, false);
    }
    double duration = seconds_driven(work->result);
    double step =
        round_number_below(duration / greater(1, (area.high.x - area.low.x) / (11 * size)));
    for (int i = 0; i * step <= duration; i++) {
        snprintf(text, sizeof text, "%g s", i * step);
        point place = {area.low.x + (area.high.x - area.low.x) * i * step / duration,
                       area.high.y + size};
        add_text(figure, text, place, size, false, INK);
    }
}

static void add_chart(composer *work, box area, bool speed) {
    const outcome *result = work->result;
    size_t count = result->drive.journey.count, stride = count / MOST_PLOTTED + 1;
    double most = 0.01;
    for (size_t i = 0; i < count; i++) {
        most = greater(most, value_at(result, i, speed));
    }
    double step = round_number_below(most / 2), top = ceil(most / step - 1e-6) * step;
    const char *small_unit = result->units.metres_per_pixel == 0 ? "px"
                             : result->units.imperial            ? "in"
                                                                 : "cm";
    char name[32];
    snprintf(name, sizeof name, speed ? "Speed, %s/s" : "Error, %s",
             speed ? unit_name(result->units) : small_unit);
    add_axes(work, area, top, name);
    point line[MOST_PLOTTED];
    size_t plotted = 0;
    for (size_t i = 0; i < count; i += stride) {
        double peak = 0;
        for (size_t inside = i; inside < i + stride && inside < count; inside++) {
            peak = greater(peak, value_at(result, inside, speed));
        }
        line[plotted++] =
            (point){area.low.x + (area.high.x - area.low.x) * (double)i / (double)(count - 1),
                    area.high.y + (area.low.y - area.high.y) * peak / top};
    }
    add_shape(work->figure, SHAPE_LINE, line, plotted, work->pen.text / 7,
              speed ? DRIVEN_COLOUR : work->pen.paint);
}

void add_drive_plot(composer *work) {
    scene *figure = work->figure;
    double size = work->pen.text;
    figure->width = max_int(figure->width, (int)(24 * size));
    int columns = figure->width > 44 * size ? 2 : 1;
    double width = (double)figure->width / columns, height = 10 * size;
    for (int chart = 0; chart < 2; chart++) {
        int row = chart / columns;
        point corner = {chart % columns * width, figure->height + row * height};
        add_chart(work,
                  (box){plus(corner, (point){3.6 * size, 2.2 * size}),
                        plus(corner, (point){width - 1.8 * size, height - 2 * size})},
                  chart == 1);
    }
    figure->height += (int)(height * (3 - columns));
}
