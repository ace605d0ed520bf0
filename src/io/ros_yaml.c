#include <jansson.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

#include "base/status.h"
#include "io/ros_map.h"
#include "io/text.h"

constexpr int LARGEST_YAML = 64 << 10;

bool is_ros_map(bytes file) {
    char start[LARGEST_YAML] = {};
    memcpy(start, file.data, file.size < sizeof start ? file.size : sizeof start - 1);
    return strchr(start, ':') && (strcasestr(start, "resolution") || strcasestr(start, "_thresh") ||
                                  strcasestr(start, "image:"));
}

static bytes text_of(const yaml_node_t *node) {
    return node && node->type == YAML_SCALAR_NODE
               ? (bytes){node->data.scalar.value, node->data.scalar.length}
               : (bytes){(const uint8_t *)"", 0};
}

typedef struct settings {
    yaml_document_t *document;
    const yaml_node_t *root;
    pixroute_error *error;
} settings;

/* `*found` is null for a key that may be missing and is. */
static pixroute_status find(const settings *yaml, const char *key, bool needed,
                            yaml_node_t **found) {
    *found = nullptr;
    for (const yaml_node_pair_t *pair = yaml->root->data.mapping.pairs.start;
         pair < yaml->root->data.mapping.pairs.top; pair++) {
        if (is_word(text_of(yaml_document_get_node(yaml->document, pair->key)), key)) {
            if (*found) {
                return FAIL(yaml->error, PIXROUTE_BAD_FILE, "\"%s\" is given twice; keep one", key);
            }
            *found = yaml_document_get_node(yaml->document, pair->value);
        }
    }
    return *found || !needed
               ? PIXROUTE_OK
               : FAIL(yaml->error, PIXROUTE_BAD_FILE, "a ROS map needs a line \"%s: ...\"", key);
}

static pixroute_status bad_value(const settings *yaml, const yaml_node_t *node, const char *key,
                                 const char *wanted) {
    return FAIL(yaml->error, PIXROUTE_BAD_FILE, "line %zu: \"%s\" must be %s",
                node->start_mark.line + 1, key, wanted);
}

static pixroute_status read_number(const settings *yaml, const char *key, double low, double high,
                                   const char *wanted, double *value) {
    yaml_node_t *node = nullptr;
    TRY(find(yaml, key, true, &node));
    return parse_number(text_of(node), value) && *value >= low && *value <= high
               ? PIXROUTE_OK
               : bad_value(yaml, node, key, wanted);
}

static pixroute_status read_origin(const settings *yaml, double origin[3]) {
    yaml_node_t *node = nullptr;
    TRY(find(yaml, "origin", true, &node));
    bool sound = node->type == YAML_SEQUENCE_NODE &&
                 node->data.sequence.items.top - node->data.sequence.items.start == 3;
    for (int i = 0; sound && i < 3; i++) {
        yaml_node_t *item =
            yaml_document_get_node(yaml->document, node->data.sequence.items.start[i]);
        sound = parse_number(text_of(item), &origin[i]) && fabs(origin[i]) < 1e9;
    }
    return sound ? PIXROUTE_OK : bad_value(yaml, node, "origin", "three numbers: [x, y, yaw]");
}

/* `words` ends with null; a missing key gives the first. */
static pixroute_status read_choice(const settings *yaml, const char *key, const char *const *words,
                                   const char *wanted, int *choice) {
    yaml_node_t *node = nullptr;
    TRY(find(yaml, key, false, &node));
    for (*choice = 0; node && !is_word(text_of(node), words[*choice]);) {
        if (!words[++*choice]) {
            return bad_value(yaml, node, key, wanted);
        }
    }
    return PIXROUTE_OK;
}

static pixroute_status read_settings(const settings *yaml, ros_map *map) {
    static const char *const modes[] = {"trinary", "scale", "raw", nullptr};
    static const char *const truths[] = {"0",   "1",   "false", "true", "no",
                                         "yes", "off", "on",    nullptr};
    static const char share[] = "a number from 0 to 1, with a decimal point";
    if (!yaml->root || yaml->root->type != YAML_MAPPING_NODE) {
        return FAIL(yaml->error, PIXROUTE_BAD_FILE,
                    "a ROS map is lines such as \"image: map.pgm\"");
    }
    yaml_node_t *name = nullptr;
    TRY(find(yaml, "image", true, &name));
    if (text_of(name).size == 0 || text_of(name).size >= sizeof map->image) {
        return bad_value(yaml, name, "image", "the name of a picture");
    }
    memcpy(map->image, text_of(name).data, text_of(name).size);
    TRY(read_number(yaml, "resolution", 1e-9, 1e6, "the metres in a pixel, such as 0.05",
                    &map->resolution));
    TRY(read_origin(yaml, map->origin));
    TRY(read_number(yaml, "occupied_thresh", 0, 1, share, &map->occupied_threshold));
    TRY(read_number(yaml, "free_thresh", 0, 1, share, &map->free_threshold));
    int mode = 0, negate = 0;
    TRY(read_choice(yaml, "mode", modes, "trinary, scale or raw", &mode));
    TRY(read_choice(yaml, "negate", truths, "0 or 1", &negate));
    map->mode = (ros_mode)mode;
    map->negate = negate % 2;
    if (map->mode != ROS_RAW && map->free_threshold > map->occupied_threshold) {
        return FAIL(yaml->error, PIXROUTE_BAD_FILE,
                    "free_thresh is above occupied_thresh, so walls would be free; swap them");
    }
    return PIXROUTE_OK;
}

pixroute_status parse_ros_map(bytes file, ros_map *map, pixroute_error *error) {
    *map = (ros_map){};
    if (file.size > LARGEST_YAML) {
        return FAIL(error, PIXROUTE_TOO_LARGE, "it is too long for a ROS map's YAML");
    }
    yaml_parser_t parser;
    yaml_document_t document;
    TRY(memory_status(yaml_parser_initialize(&parser), error));
    yaml_parser_set_input_string(&parser, file.data, file.size);
    pixroute_status status = PIXROUTE_BAD_FILE;
    if (yaml_parser_load(&parser, &document)) {
        status = read_settings(
            &(settings){&document, yaml_document_get_root_node(&document), error}, map);
        yaml_document_delete(&document);
    } else {
        explain(error, "line %zu is not valid YAML: %s", parser.problem_mark.line + 1,
                parser.problem ? parser.problem : "out of memory");
    }
    yaml_parser_delete(&parser);
    return status;
}

pixroute_status write_ros_yaml(const char *image_name, const pixroute_frame *frame, FILE *file,
                               pixroute_error *error) {
    /* A JSON string is a YAML string too, whatever is in the name. */
    json_t *name = json_string(image_name);
    if (!name) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT, "a map's name must be UTF-8 text");
    }
    fputs("image: ", file);
    json_dumpf(name, file, JSON_ENCODE_ANY);
    json_decref(name);
    fprintf(file,
            "\nmode: trinary\nresolution: %.12g\norigin: [%.12g, %.12g, %.12g]\nnegate: 0\n"
            "occupied_thresh: 0.65\nfree_thresh: 0.196\n",
            frame->metres_per_pixel, frame->origin.x, frame->origin.y, frame->yaw);
    return PIXROUTE_OK;
}
