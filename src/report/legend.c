/* The title, the key and the scale bar: a card on an empty part of the picture, or a band below. */
#include <stdarg.h>

#include "report/figure.h"

constexpr int MOST_ENTRIES = 20;
constexpr int RAMP_STEPS = 32;

/* A card may cover this much detail before a band is the better place. */
constexpr double LITTLE_DETAIL = 0.0003;

typedef enum key_kind {
    KEY_TITLE,
    KEY_LINE,
    KEY_START,
    KEY_GOAL,
    KEY_PATCH,
    KEY_DOT,
    KEY_WARNING,
    KEY_GAUGE,
    KEY_RAMP,
    KEY_SCALE,
} key_kind;

typedef struct entry {
    key_kind kind;
    colour paint;
    char text[LONGEST_LABEL + 8];
    double key_width, text_size;
    point size, place;
} entry;

typedef struct legend {
    composer *work;
    entry entries[MOST_ENTRIES];
    int count;
} legend;

[[gnu::format(printf, 4, 5)]] static entry *add_entry(legend *list, key_kind kind, colour paint,
                                                      const char *format, ...) {
    entry *added = &list->entries[list->count++];
    double size = list->work->pen.text;
    *added = (entry){.kind = kind, .paint = paint, .key_width = 1.7 * size, .text_size = size};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(added->text, sizeof added->text, format, arguments);
    va_end(arguments);
    return added;
}

static void list_distances(legend *list) {
    const outcome *result = list->work->result;
    const travel *measured = &result->travel;
    add_entry(list, KEY_RAMP, INK, "0 to %s", length_phrase(result->units, measured->farthest).text)
        ->key_width *= 3;
    add_entry(list, KEY_LINE, (colour){110, 120, 130}, "Contour every %g %s",
              contour_interval(result) * shown_per_pixel(result->units), unit_name(result->units));
    if (measured->beyond_area > 0) {
        add_entry(list, KEY_PATCH, BEYOND_COLOUR, "Beyond %s",
                  length_phrase(result->units, measured->limit).text);
    }
    if (measured->cut_off_area > 0) {
        add_entry(list, KEY_PATCH, CUT_OFF_COLOUR, "Reaches no exit");
    }
}

static void list_route(legend *list) {
    const outcome *result = list->work->result;
    bool measures = result->travel.field.distances, drives = result->drive.journey.count;
    double length = pixroute_path_length(&result->route);
    if (result->route.count) {
        add_entry(
            list, KEY_LINE, list->work->pen.paint, "%s %s",
            measures ? "Longest walk"
            : drives ? "Planned"
                     : "Route",
            (drives ? length_phrase(result->units, length) : length_and_time(result, length)).text);
    }
    if (drives) {
        add_entry(list, KEY_LINE, DRIVEN_COLOUR, "Driven in %s",
                  time_phrase(seconds_driven(result)).text);
    }
    if (count_role(result, ROLE_START)) {
        add_entry(list, KEY_START, INK, measures ? "Farthest point" : "Start");
    }
    if (count_role(result, ROLE_GOAL)) {
        add_entry(list, KEY_GOAL, INK, measures ? "Exit" : "Goal");
    }
    if (result->barrier.reachable.pixels) {
        add_entry(list, KEY_PATCH, REACHABLE_COLOUR, "Can be reached");
        add_entry(list, KEY_DOT, DRIVEN_COLOUR, "Nearest to the goal");
    }
    if (result->widest_body > 0) {
        add_entry(list, KEY_WARNING, INK, "Too narrow: %s",
                  length_phrase(result->units, result->widest_body).text);
    } else if (result->has_obstruction) {
        add_entry(list, KEY_WARNING, INK,
                  result->drive.journey.collided ? "Collision"
                  : drives                       ? "Too tight"
                                                 : "Blocked here");
    } else if (result->body_width > 0 && result->narrowest.width > 0) {
        add_entry(list, KEY_GAUGE, INK, "Narrowest %s",
                  length_phrase(result->units, result->narrowest.width).text);
    }
}

static void list_entries(legend *list) {
    const composer *work = list->work;
    const outcome *result = work->result;
    if (work->style->title) {
        entry *title = add_entry(list, KEY_TITLE, INK, "%s", work->style->title);
        title->key_width = 0;
        title->text_size *= 1.3;
    }
    if (work->style->legend == LEGEND_NONE) {
        return;
    }
    if (result->travel.field.distances) {
        list_distances(list);
    }
    if (!result->shows_reading) {
        list_route(list);
    }
    for (int i = 0; i < LABEL_TINT_COUNT; i++) {
        if (work->tints_used[i]) {
            uint8_t paint[] = {255, 255, 255};
            blend_pixel(paint, LABEL_TINTS[i].paint, LABEL_TINTS[i].share);
            add_entry(list, KEY_PATCH, (colour){paint[0], paint[1], paint[2]}, "%s",
                      LABEL_TINTS[i].name);
        }
    }
    if (result->units.metres_per_pixel > 0) {
        double shown = shown_per_pixel(result->units) / work->figure->zoom;
        double length = round_number_below(9 * work->pen.text * shown);
        add_entry(list, KEY_SCALE, INK, "%g %s", length, unit_name(result->units))->key_width =
            length / shown;
    }
}

static void measure(const composer *work, entry *item, double widest) {
    double gap = item->key_width > 0 ? 0.6 * work->pen.text : 0;
    double width = work->vector->text_width(item->text, item->text_size, item->kind == KEY_TITLE);
    double shrink = clamp((widest - item->key_width - gap) / greater(width, 1), 0.2, 1);
    item->text_size *= shrink;
    item->size = (point){item->key_width + gap + width * shrink,
                         1.6 * greater(item->text_size, work->pen.text)};
}

/* In rows no wider than `width`; with 0, in one column. Returns the size of it all. */
static point arrange(legend *list, double width) {
    point next = {0, 0}, extent = {0, 0};
    for (entry *item = list->entries; item < list->entries + list->count; item++) {
        if (item > list->entries && (next.x + item->size.x > width || item[-1].kind == KEY_TITLE)) {
            next = (point){0, extent.y};
        }
        item->place = next;
        extent = (point){greater(extent.x, next.x + item->size.x),
                         greater(extent.y, next.y + item->size.y)};
        next.x += item->size.x + 1.6 * list->work->pen.text;
    }
    return extent;
}

static void add_bar(scene *figure, box area, int steps, bool heat) {
    for (int i = 0; i < steps; i++) {
        box part = {{area.low.x + (area.high.x - area.low.x) * i / steps, area.low.y}, area.high};
        add_box(figure, part, heat ? heat_colour((i + 0.5) / steps) : i % 2 ? RULE : INK);
    }
}

static void add_key(const composer *work, const entry *item, point middle) {
    scene *figure = work->figure;
    double size = work->pen.text;
    point reach = {0.4 * item->key_width, 0};
    pen small = {.mark = 0.5 * size};
    switch (item->kind) {
    case KEY_LINE:
        add_segment(figure, minus(middle, reach), plus(middle, reach), size / 4, item->paint);
        break;
    case KEY_START:
    case KEY_GOAL:
        (item->kind == KEY_START ? add_start : add_goal)(figure, middle, 0.48 * size);
        break;
    case KEY_PATCH:
        add_box(figure, box_around(middle, 1.4 * size, size), item->paint);
        break;
    case KEY_DOT:
        add_disc(figure, middle, 0.3 * size, item->paint);
        break;
    case KEY_WARNING:
        add_ring(figure, middle, 0.5 * size, size / 6, WARNING_COLOUR);
        break;
    case KEY_GAUGE:
        add_gauge(figure, minus(middle, reach), plus(middle, reach), small, INK);
        break;
    case KEY_RAMP:
        add_bar(figure, box_around(middle, item->key_width, size), RAMP_STEPS, true);
        break;
    case KEY_SCALE:
        add_bar(figure, box_around(middle, item->key_width, 0.35 * size),
                item->text[0] == '5' ? 5 : 2, false);
        break;
    default:
        break;
    }
}

static void draw_entries(const legend *list, point origin) {
    composer *work = list->work;
    for (const entry *item = list->entries; item < list->entries + list->count; item++) {
        point left = {origin.x + item->place.x, origin.y + item->place.y + item->size.y / 2};
        add_key(work, item, (point){left.x + item->key_width / 2, left.y});
        left.x += item->key_width > 0 ? item->key_width + 0.6 * work->pen.text : 0;
        add_text_from(work, item->text, left, item->text_size, item->kind == KEY_TITLE);
    }
}

/* As a column or as a strip, whichever covers less. */
static bool add_card(legend *list, double padding) {
    composer *work = list->work;
    const figure_style *style = work->style;
    bool may_grow = style->legend == LEGEND_AUTO &&
                    (style->title || style->for_document || work->result->drive.journey.count);
    double least = may_grow ? LITTLE_DETAIL : INFINITY, best_width = -1;
    box best = {};
    for (int layout = 0; layout < 3; layout++) {
        double width = (work->figure->width - 5 * padding) * layout / 2, covered = 0;
        point extent = plus(arrange(list, width), (point){2 * padding, 1.2 * padding});
        box area;
        if (find_room_at_edge(&work->room, extent, padding, &area, &covered) && covered < least) {
            least = covered - 0.002;
            best = area;
            best_width = width;
        }
    }
    if (best_width < 0) {
        return false;
    }
    arrange(list, best_width);
    point rim = {padding / 8, padding / 8};
    add_box(work->figure, best, RULE);
    add_box(work->figure, (box){plus(best.low, rim), minus(best.high, rim)}, WHITE);
    draw_entries(list, plus(best.low, (point){padding, 0.6 * padding}));
    return true;
}

void add_legend(composer *work) {
    scene *figure = work->figure;
    legend list = {.work = work};
    double padding = 0.7 * work->pen.text, width = greater(figure->width, 24 * work->pen.text);
    list_entries(&list);
    for (int i = 0; i < list.count; i++) {
        measure(work, &list.entries[i], width - 3 * padding);
    }
    if (list.count == 0 || (work->style->legend != LEGEND_BELOW && add_card(&list, padding))) {
        return;
    }
    point extent = arrange(&list, width - 3 * padding);
    draw_entries(&list, (point){1.5 * padding, figure->height + padding});
    figure->width = max_int(figure->width, (int)(extent.x + 3 * padding));
    figure->height += (int)(extent.y + 2 * padding);
}
