/* CSV, and Nav2's waypoint file. */
#include "io/csv.h"
#include "report/writers.h"

static void put_world_columns(const pixroute_frame *frame, point place, double heading,
                              FILE *file) {
    if (frame->has_world) {
        point world = pixroute_to_world(frame, place);
        fputc(',', file);
        put_numbers((double[]){world.x, world.y, world_heading(frame, heading)}, 3, 6, file);
    }
}

static const char *world_headings(const pixroute_frame *frame) {
    return frame->has_world ? ",x_m,y_m,yaw" : "";
}

static void write_poses(const outcome *result, FILE *file) {
    const pixroute_journey *journey = &result->drive.journey;
    fprintf(file, "t,x,y,heading,speed,error%s\n", world_headings(&result->frame));
    for (size_t i = 0; i < journey->count; i++) {
        pixroute_pose pose = journey->moments[i].pose;
        put_numbers((double[]){(double)i * PIXROUTE_STEP_SECONDS, pose.place.x, pose.place.y,
                               pose.heading, pose.speed, journey->moments[i].error},
                    6, 5, file);
        put_world_columns(&result->frame, pose.place, pose.heading, file);
        fputc('\n', file);
    }
}

static void write_points(const outcome *result, FILE *file) {
    const pixroute_path *route = &result->route;
    bool scaled = result->units.metres_per_pixel > 0;
    fprintf(file, "x,y,distance_px%s%s%s,name\n", scaled ? ",distance_" : "",
            scaled ? unit_name(result->units) : "", world_headings(&result->frame));
    double along = 0;
    for (size_t i = 0, legs_done = 0; i < route->count; i++) {
        point place = route->points[i];
        along += i ? distance(route->points[i - 1], place) : 0;
        put_numbers((double[]){place.x, place.y, along, along * shown_per_pixel(result->units)},
                    scaled ? 4 : 3, 3, file);
        put_world_columns(&result->frame, place, route_heading(route, i), file);
        fputc(',', file);
        while (legs_done + 1 < result->legs.count && result->legs.items[legs_done].last < i) {
            legs_done++;
        }
        const leg *part = &result->legs.items[legs_done];
        if (i == 0 || i == part->last) {
            write_csv_text(result->stops.items[i == 0 ? part->from : part->to].label, file);
        }
        fputc('\n', file);
    }
}

void write_csv(const outcome *result, FILE *file) {
    (result->drive.journey.count ? write_poses : write_points)(result, file);
}

void write_batch_header(units system, FILE *file) {
    bool scaled = system.metres_per_pixel > 0;
    fprintf(file, "from_x,from_y,to_x,to_y,status,length_px%s%s,note\n", scaled ? ",length_" : "",
            scaled ? unit_name(system) : "");
}

void write_batch_row(const double pair[4], const outcome *result, FILE *file) {
    put_numbers(pair, 4, 3, file);
    fprintf(file, ",%s", status_word(result->status));
    for (int column = 0; column < 1 + (result->units.metres_per_pixel > 0); column++) {
        fputc(',', file);
        if (result->status == PIXROUTE_OK) {
            put_number(pixroute_path_length(&result->route) *
                           (column ? shown_per_pixel(result->units) : 1),
                       4, file);
        }
    }
    fputc(',', file);
    char remarks[LONGEST_CSV_TEXT];
    int used = snprintf(remarks, sizeof remarks, "%s",
                        result->status == PIXROUTE_OK ? "" : result->error.message);
    for (size_t i = 0; i < result->notes.count && used < (int)sizeof remarks; i++) {
        used += snprintf(remarks + used, sizeof remarks - (size_t)used, used ? " %s" : "%s",
                         result->notes.items[i]);
    }
    write_csv_text(remarks, file);
    fputc('\n', file);
}

void write_nav2_waypoints(const outcome *result, FILE *file) {
    fputs(result->route.count ? "waypoints:\n" : "waypoints: {}\n", file);
    for (size_t i = 0; i < result->route.count; i++) {
        point place = pixroute_to_world(&result->frame, result->route.points[i]);
        double yaw = world_heading(&result->frame, route_heading(&result->route, i));
        /* The panel's quaternions start with w. */
        fprintf(file,
                "  waypoint%zu:\n    pose: [%.6f, %.6f, 0.0]\n    orientation: [%.8f, 0.0, 0.0, "
                "%.8f]\n",
                i, place.x, place.y, cos(yaw / 2), sin(yaw / 2));
    }
}
