#include "job/options.h"

#include <string.h>

#include "base/parallel.h"
#include "base/status.h"
#include "job/values.h"

#define PICTURES " png jpg jpeg svg pdf html "

const command_info COMMANDS[COMMAND_COUNT] = {
    {"route", "PICTURE --from P [--via P]... --to P [--to P]...",
     "Find a route; with several --to, to the nearest",
     "plan.png --from 120,80 --to 640,400 -o route.png", PICTURES "json csv geojson yaml yml "},
    {"mask", "PICTURE -o mask.png", "Show what was read as floor (white)",
     "plan.png -o mask.png --overlay reading.png", PICTURES "pgm json yaml yml "},
    {"batch", "PICTURE PAIRS", "Find many routes on one picture",
     "plan.png pairs.csv -o lengths.csv", " csv json png jpg jpeg "},
    {"distance", "PICTURE --to P [--to P]... [--limit D]",
     "Map the travel distance from everywhere to the nearest --to",
     "plan.png --scale 0.02m --to 40,300 --to 900,20 --limit 30m -o escape.png",
     PICTURES "json csv geojson "},
    {"track", "PICTURE (--from P --to P | --path FILE)", "Drive a simulated vehicle along a route",
     "map.yaml --from 1m,2m --to 8m,-3m --width 0.5m -o drive.png -o drive.gif",
     PICTURES "json csv geojson yaml yml gif "},
    {"ui", "[PICTURE]", "Click to plan, in the browser", "plan.png", " "},
};

constexpr int ROUTE = 1 << COMMAND_ROUTE;
constexpr int MASK = 1 << COMMAND_MASK;
constexpr int BATCH = 1 << COMMAND_BATCH;
constexpr int DISTANCE = 1 << COMMAND_DISTANCE;
constexpr int TRACK = 1 << COMMAND_TRACK;
constexpr int UI = 1 << COMMAND_UI;
constexpr int TOURS = ROUTE | TRACK;
constexpr int SEARCHES = TOURS | BATCH;
constexpr int MEASURES = SEARCHES | DISTANCE;
constexpr int FIGURES = TOURS | DISTANCE | MASK;
constexpr int JOBS = MEASURES | MASK;
constexpr int ALL = JOBS | UI;

#define HEADING(text) {.help = (text)}
#define AT(field) offsetof(request, field)
constexpr double ABOVE_ZERO = 1e-9;

// clang-format off
const option_info OPTIONS[] = {
    HEADING("Points"),
    {"from", "P", TOURS | MASK, 0, parse_place, AT(from), 0, 0,
     "The start"},
    {"to", "P", FIGURES, REPEATS, parse_place, AT(to), 0, 0,
     "The goal, or an exit; repeat it for the nearest of several"},
    {"via", "P", TOURS, REPEATS, parse_place, AT(via), 0, 0,
     "A stop on the way; repeatable"},
    {"stops", "FILE", TOURS, NAMES_FILE, parse_path, AT(stops), 0, 0,
     "More stops, from CSV with columns x, y and optionally name"},
    {"order", "given|best", TOURS, 0, parse_choice, AT(order), 0, 0,
     "Visit the stops as given (default), or in the shortest order"},
    {"loop", nullptr, TOURS, 0, parse_flag, AT(loop), 0, 0,
     "Return to the start"},
    {"snap", "D", MEASURES, 0, parse_quantity, AT(snap), 0, 0,
     "How far a point may be moved onto the floor; 0 forbids it"},

    HEADING("Reading the picture"),
    {"page", "N", ALL, 0, parse_whole, AT(page), 1, 100000,
     "The page of a PDF or TIFF (default 1)"},
    {"read", "auto|plan|threshold|edges|colour|mask", ALL, 0, parse_choice, AT(method), 0, 0,
     "How to tell floor from wall (default auto)"},
    {"threshold", "otsu|adaptive|N", ALL, 0, parse_threshold, AT(threshold), 0, 255,
     "For threshold and edges: where light begins"},
    {"invert", nullptr, ALL, 0, parse_flag, AT(invert), 0, 0,
     "For threshold and edges: swap floor and obstacle"},
    {"open", "N", ALL, 0, parse_whole, AT(open), 0, PIXROUTE_MAX_MORPHOLOGY,
     "For threshold and edges: remove obstacles thinner than N pixels"},
    {"close", "N", ALL, 0, parse_whole, AT(close), 0, PIXROUTE_MAX_MORPHOLOGY,
     "For threshold and edges: seal gaps narrower than N pixels"},
    {"floor", "COLOUR|P", ALL, REPEATS, parse_place, AT(floors), 0, 0,
     "This colour, or the colour at this point, is floor; repeatable"},
    {"mask", "FILE", JOBS, NAMES_FILE, parse_path, AT(mask), 0, 0,
     "Take the floor from this picture (white), and draw on PICTURE"},
    {"block", "SHAPE", ALL, REPEATS, parse_shape, 0, PIXROUTE_WALL, 0,
     "Make this area wall; repeatable"},
    {"allow", "SHAPE", ALL, REPEATS, parse_shape, 0, PIXROUTE_FLOOR, 0,
     "Make this area floor; repeatable, and the later correction wins"},

    HEADING("Scale"),
    {"scale", "S", ALL, 0, parse_scale, AT(scale), 0, 0,
     "One pixel's size, as 0.02m, or a known length, as x0,y0,x1,y1=4.5m"},
    {"units", "auto|metric|imperial", ALL, 0, parse_choice, AT(units), 0, 0,
     "What to report in (default: the units of --scale)"},
    {"speed", "D", MEASURES | UI, 0, parse_quantity, AT(speed), ABOVE_ZERO, 0,
     "Per second: walking (default 1.3m), or the vehicle's top speed (default 0.8m)"},

    HEADING("Planning"),
    {"width", "D", MEASURES | UI, 0, parse_quantity, AT(width), 0, 0,
     "The body's width, a hard limit (default 0)"},
    {"margin", "D|auto|centre", MEASURES | UI, 0, parse_margin, AT(margin), 0, 0,
     "Distance kept from walls where there is room (default auto); 0 is shortest"},
    {"limit", "D", DISTANCE, 0, parse_quantity, AT(limit), ABOVE_ZERO, 0,
     "Mark the floor that is farther than this from an exit, and exit with 1"},
    {"planner", "astar|dijkstra|any-angle|straight", SEARCHES, 0, parse_choice, AT(planner), 0, 0,
     "Default astar; any-angle is exactly shortest; straight is the direct line"},
    {"moves", "8|4", SEARCHES, 0, parse_choice, AT(moves), 0, 0,
     "Grid moves (default 8)"},
    {"cut-corners", nullptr, SEARCHES, 0, parse_flag, AT(cut_corners), 0, 0,
     "Let a diagonal step pass blocked side pixels"},
    {"step-costs", "A,B", SEARCHES, 0, parse_reals, AT(step_costs), 0.001, 1e6,
     "Straight and diagonal cost (default 1 and the root of 2)"},
    {"heuristic", "octile|euclidean|manhattan", SEARCHES, 0, parse_choice, AT(heuristic), 0, 0,
     "For astar (default octile); each is scaled so that it never overestimates"},
    {"smooth", "curve|taut|none", MEASURES, 0, parse_choice, AT(smoothing), 0, 0,
     "Default curve; none gives the planner's own steps"},
    {"spacing", "D", MEASURES, 0, parse_quantity, AT(spacing), ABOVE_ZERO, 0,
     "Give the route as evenly spaced waypoints"},

    HEADING("Driving"),
    {"path", "FILE", TRACK, NAMES_FILE, parse_path, AT(path), 0, 0,
     "Follow this CSV (x, y or x_m, y_m) or a route's JSON, and plan nothing"},
    {"controller", "pure-pursuit|pid", TRACK, 0, parse_choice, AT(controller), 0, 0,
     "Default pure-pursuit"},
    {"vehicle", "differential|car", TRACK, 0, parse_choice, AT(vehicle), 0, 0,
     "Default differential, which can turn on the spot"},
    {"acceleration", "D", TRACK, 0, parse_quantity, AT(acceleration), ABOVE_ZERO, 0,
     "Per second squared (default 0.5m)"},
    {"braking", "D", TRACK, 0, parse_quantity, AT(braking), ABOVE_ZERO, 0,
     "Per second squared (default 0.5m)"},
    {"turn-rate", "DEGREES", TRACK, 0, parse_reals, AT(turn_rate), 1, 3600,
     "The fastest turn, per second (default 86)"},
    {"turning-radius", "D", TRACK, 0, parse_quantity, AT(turning_radius), ABOVE_ZERO, 0,
     "A car's tightest turn (default 0.5m); giving it chooses the car"},
    {"heading", "DEGREES", TRACK, 0, parse_reals, AT(heading), -360, 360,
     "At the start, anticlockwise from the x axis (default: along the route)"},
    {"look-ahead", "D", TRACK, 0, parse_quantity, AT(look_ahead), ABOVE_ZERO, 0,
     "For pure pursuit, at rest (default 0.1m); it grows with speed"},
    {"gains", "P,I,D", TRACK, 0, parse_reals, AT(gains), 0, 1e6,
     "For PID, as curvature per metre of error (default 39,12,12.5)"},

    HEADING("Output"),
    {"output", "FILE", JOBS, NAMES_FILE | OF_PROCESS | REPEATS, parse_path, AT(outputs), 0, 0,
     "Write this file, whose ending picks the format; repeatable", 'o'},
    {"overlay", "FILE", MASK, NAMES_FILE | OF_PROCESS | REPEATS, parse_path, AT(overlays), 0, 0,
     "Draw walls, doorways and obstacles on the picture"},
    {"json", nullptr, JOBS, OF_PROCESS, parse_flag, AT(json), 0, 0,
     "Print JSON in place of the summary"},
    {"title", "TEXT", FIGURES, 0, parse_title, AT(style.title), 0, 0,
     "The figure's title"},
    {"legend", "auto|over|below|none", FIGURES, 0, parse_choice, AT(legend), 0, 0,
     "Where the length, key and scale bar go (default auto)"},
    {"line-colour", "COLOUR", MEASURES, 0, parse_paint, AT(style.line.colour), 0, 0,
     "The route's colour"},
    {"line-width", "PIXELS", MEASURES, 0, parse_reals, AT(style.line.line_width), 0.5, 200,
     "The route's width (default: to suit the picture)"},
    {"fade", "SHARE", FIGURES, 0, parse_reals, AT(style.fade), 0, 1,
     "Fade the picture towards white, from 0 to 1"},
    {"zoom", "FACTOR", FIGURES, 0, parse_reals, AT(style.zoom), 0.05, 200,
     "Enlarge the picture; the line and the text stay sharp"},

    HEADING("Running"),
    {"port", "N", UI, OF_PROCESS, parse_whole, AT(port), 0, 65535,
     "The port on 127.0.0.1 (default: any free one)"},
    {"no-browser", nullptr, UI, OF_PROCESS, parse_flag, AT(no_browser), 0, 0,
     "Only print the address"},
    {"jobs", "N", ALL, OF_PROCESS, parse_whole, AT(jobs), 1, MAX_JOBS,
     "Threads (default: all cores); results do not depend on it"},
    {"help", nullptr, ALL, OF_PROCESS, parse_flag, AT(help), 0, 0,
     "Show the command's options", 'h'},
};
// clang-format on

const size_t OPTION_COUNT = COUNT_OF(OPTIONS);

const option_info *find_option(const char *name) {
    for (const option_info *entry = OPTIONS; entry < OPTIONS + OPTION_COUNT; entry++) {
        if (entry->name && strcmp(entry->name, name) == 0) {
            return entry;
        }
    }
    return nullptr;
}

bool find_command(const char *name, command *found) {
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(COMMANDS[i].name, name) == 0) {
            *found = (command)i;
            return true;
        }
    }
    return false;
}

pixroute_status apply_option(request *asked, const option_info *entry, const char *text,
                             pixroute_error *error) {
    const char *name = COMMANDS[asked->command].name;
    if (!applies_to(entry, asked->command)) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                    "--%s is not an option of %s; see pixroute %s --help", entry->name, name, name);
    }
    if (entry->parse == parse_place && entry->offset == AT(from) && asked->from.text) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                    "--from is given twice; use --via for stops, or batch for many routes");
    }
    pixroute_status status = entry->parse(entry, text, (char *)asked + entry->offset, asked, error);
    if (status != PIXROUTE_OK) {
        char context[128];
        snprintf(context, sizeof context, "--%s %.80s", entry->name, text);
        add_context(error, context);
        return status;
    }
    return memory_status(
        (entry->flags & OF_PROCESS) || APPEND(&asked->given, (setting){entry->name, text}), error);
}
