/* Puts each row of scripts/known-answers, on stdin, to every form of its function, in every
 * floating-point mode. tests/data/README.md describes the rows. */
#include <ellipse_lab.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "modes.h"

enum form { SINGLE, BATCH, PREPARED, FORMS };

static unsigned long mode;
static enum form form;
static el_status status;

/* A row's numbers. Every shape is a struct of doubles, so they can be read as any of them. */
static union {
    double numbers[64];
    el_ellipse ellipses[10];
} given;
static size_t given_count;

/* The answer so far, as words. */
static char said[1024];

static void say(const char *word) {
    size_t length = strlen(said);
    snprintf(said + length, sizeof said - length, "%s ", word);
}

static void say_number(double number) {
    char word[32];
    snprintf(word, sizeof word, "%.17g", number);
    say(word);
}

static void say_point(el_point point) {
    say_number(point.x);
    say_number(point.y);
}

static bool returned(el_status latest) {
    if (get_mode() != mode) {
        fprintf(stderr, "a call changed the mode from %lx to %lx\n", mode, get_mode());
        exit(1);
    }
    set_mode(MODES[0]);
    status = latest;
    return status == EL_OK;
}

/* Whether a call succeeds. Only the call runs in the mode under test. */
#define CALL(call) (set_mode(mode), returned(call))
/* Calls el_NAME, or its batch form on arrays of one item. */
#define EITHER(name, result, ...)                                                                  \
    (form == BATCH ? CALL(el_##name##_many(__VA_ARGS__, 1, result))                                \
                   : CALL(el_##name(__VA_ARGS__, result)))
#define FIRST (&given.ellipses[0])
#define SECOND (&given.ellipses[1])
#define AT(place) ((const void *)&given.numbers[place])
#define IS(name) (strcmp(function, name) == 0)

/* Runs `ask` with the polygon whose vertices begin at the number `place`. */
static void with_polygon(size_t place, void (*ask)(const el_polygon *)) {
    el_polygon *polygon;
    if (CALL(el_polygon_new(AT(place), (given_count - place) / 2, &polygon))) ask(polygon);
    el_polygon_free(polygon);
}

static void say_verdict(bool verdict) { say(verdict ? "true" : "false"); }

static void ask_ellipse(const el_polygon *polygon) {
    el_prepared prepared;
    bool hit;
    if (form == PREPARED ? CALL(el_prepare(FIRST, &prepared)) &&
                               CALL(el_prepared_hits_polygon(&prepared, polygon, &hit))
                         : CALL(el_ellipse_hits_polygon(FIRST, polygon, &hit))) {
        say_verdict(hit);
    }
}

static void ask_segment(const el_polygon *polygon) {
    bool hit;
    if (CALL(el_segment_hits_polygon(AT(0), polygon, &hit))) say_verdict(hit);
}

static void ask_point(const el_polygon *polygon) {
    el_location where;
    if (!CALL(el_locate(AT(0), polygon, &where))) return;
    say(where == EL_INSIDE_POLYGON ? "inside" : where == EL_ON_POLYGON ? "on" : "outside");
}

static bool ask_polygons(const char *function) {
    if (IS("ellipse_hits_polygon")) with_polygon(6, ask_ellipse);
    else if (IS("segment_hits_polygon")) with_polygon(4, ask_segment);
    else if (IS("locate")) with_polygon(2, ask_point);
    else return false;
    return true;
}

static bool ask_prepared(const char *function) {
    el_prepared first, second;
    bool hit = false;
    if (!CALL(el_prepare(FIRST, &first))) return true;
    if (IS("collide")) {
        if (CALL(el_prepare(SECOND, &second))) CALL(el_prepared_collide(&first, &second, &hit));
    } else if (IS("ellipse_hits_point")) CALL(el_prepared_hits_point(&first, AT(6), &hit));
    else if (IS("ellipse_hits_segment")) CALL(el_prepared_hits_segment(&first, AT(6), &hit));
    else CALL(el_prepared_hits_rectangle(&first, AT(6), &hit));
    say_verdict(hit);
    return true;
}

static bool ask_verdicts(const char *function) {
    size_t half = given_count / 2;
    const double *n = given.numbers;
    bool hit = false;
    if (form == PREPARED && (IS("collide") || strncmp(function, "ellipse_hits_", 13) == 0)) {
        return ask_prepared(function);
    }
    if (IS("collide")) EITHER(collide, &hit, FIRST, SECOND);
    else if (IS("collide_moving")) EITHER(collide_moving, &hit, FIRST, SECOND, AT(12));
    else if (IS("ellipse_hits_point")) EITHER(ellipse_hits_point, &hit, FIRST, AT(6));
    else if (IS("ellipse_hits_segment")) EITHER(ellipse_hits_segment, &hit, FIRST, AT(6));
    else if (IS("ellipse_hits_rectangle")) EITHER(ellipse_hits_rectangle, &hit, FIRST, AT(6));
    else if (IS("ball_hits_ball")) {
        CALL(el_ball_hits_ball(n, n[half - 1], n + half, n[given_count - 1], half - 1, &hit));
    } else return false;
    say_verdict(hit);
    return true;
}

static bool ask_measures(const char *function) {
    double measure = NAN;
    if (IS("gap")) EITHER(gap, &measure, FIRST, SECOND);
    else if (IS("overlap_area")) EITHER(overlap_area, &measure, FIRST, SECOND);
    else if (IS("iou")) EITHER(iou, &measure, FIRST, SECOND);
    else return false;
    say_number(measure);
    return true;
}

static bool ask_points(const char *function) {
    el_common_points common = {0};
    if (IS("intersections")) EITHER(intersections, &common, FIRST, SECOND);
    else if (IS("segment_intersections")) EITHER(segment_intersections, &common, FIRST, AT(6));
    else return false;
    if (common.coincident) say("coincident");
    else say_number(common.count);
    for (int i = 0; i < common.count; i++) {
        say_point(common.points[i]);
        say_number(common.multiplicities[i]);
    }
    return true;
}

static bool ask_distances(const char *function) {
    if (IS("contact")) {
        el_contact_result found = {0};
        EITHER(contact, &found, FIRST, SECOND);
        say_number(found.distance);
        say_point(found.normal);
        say_point(found.points[0]);
        say_point(found.points[1]);
    } else if (IS("nearest_point")) {
        el_nearest_point_result found = {0};
        EITHER(nearest_point, &found, FIRST, AT(6));
        say_point(found.point);
        say_number(found.distance);
        say_point(found.normal);
    } else if (IS("first_contact")) {
        el_first_contact_result found = {0};
        EITHER(first_contact, &found, FIRST, SECOND, AT(12));
        if (found.hit) say_number(found.time);
        else say("never");
    } else return false;
    return true;
}

static void say_relation(const el_ellipse *first, const el_ellipse *second) {
    el_relation_kind relation;
    if (EITHER(relation, &relation, first, second)) say(el_relation_name(relation));
}

static void at_angles(el_status (*make)(double, double, double, double, double, el_ellipse *)) {
    const double *n = given.numbers;
    el_ellipse first, second;
    if (CALL(make(n[0], n[1], n[2], n[3], n[4], &first)) &&
        CALL(make(n[5], n[6], n[7], n[8], n[9], &second))) {
        say_relation(&first, &second);
    }
}

static bool ask_relations_and_makers(const char *function) {
    const double *n = given.numbers;
    if (IS("relation")) say_relation(FIRST, SECOND);
    else if (IS("relation_in_radians")) at_angles(el_ellipse_from_angle);
    else if (IS("relation_in_degrees")) at_angles(el_ellipse_from_degrees);
    else if (IS("from_covariance")) {
        el_ellipse made = {0};
        CALL(el_ellipse_from_covariance(n[0], n[1], n[2], n[3], n[4], n[5], n[6], &made));
        say_point((el_point){made.x, made.y});
        say_point((el_point){made.a, made.b});
        say_number(made.uy / made.ux);
    } else return false;
    return true;
}

static bool ask_scenes(const char *function) {
    el_scene_options box = {given.numbers[0], given.numbers[1], 0, given.numbers[2]};
    el_overlap_list list;
    size_t all = given_count / 6;
    if (IS("overlaps")) CALL(el_overlaps(AT(3), all, &box, &list));
    else if (IS("overlaps_between")) {
        size_t firsts = (size_t)given.numbers[3];
        CALL(el_overlaps_between(AT(4), firsts, AT(4 + 6 * firsts), all - firsts, &box, &list));
    } else return false;
    say_number((double)list.count);
    for (const el_overlap *pair = list.pairs; pair && pair < list.pairs + list.count; pair++) {
        say_point((el_point){(double)pair->first, (double)pair->second});
        say(el_relation_name(pair->relation));
        say_point((el_point){(double)pair->image[0], (double)pair->image[1]});
    }
    el_overlap_list_free(&list);
    return true;
}

static void say_point3(el_point3 point) {
    say_point((el_point){point.x, point.y});
    say_number(point.z);
}

static void say_ellipsoid_relation(const el_ellipsoid *first, const el_ellipsoid *second) {
    el_relation_kind relation;
    if (EITHER(ellipsoid_relation, &relation, first, second)) say(el_relation_name(relation));
}

static bool ask_ellipsoids(const char *function) {
    const double *n = given.numbers;
    if (IS("ellipsoid_collide")) {
        bool hit;
        if (EITHER(ellipsoid_collide, &hit, AT(0), AT(10))) say_verdict(hit);
    } else if (IS("ellipsoid_gap")) {
        double gap;
        if (EITHER(ellipsoid_gap, &gap, AT(0), AT(10))) say_number(gap);
    } else if (IS("ellipsoid_contact") || IS("ellipsoid_distance")) {
        el_ellipsoid_contact_result found = {0};
        EITHER(ellipsoid_contact, &found, AT(0), AT(10));
        say_number(found.distance);
        if (IS("ellipsoid_distance")) return true;
        say_point3(found.normal);
        say_point3(found.points[0]);
        say_point3(found.points[1]);
    } else if (IS("ellipsoid_relation_of_spheres")) {
        el_ellipsoid first, second;
        if (CALL(el_ellipsoid_sphere(n[0], n[1], n[2], n[3], &first)) &&
            CALL(el_ellipsoid_sphere(n[4], n[5], n[6], n[7], &second))) {
            say_ellipsoid_relation(&first, &second);
        }
    } else if (IS("ellipsoid_relation")) say_ellipsoid_relation(AT(0), AT(10));
    else return false;
    return true;
}

static bool ask_ellipsoid_scenes(const char *function) {
    const double *n = given.numbers;
    el_ellipsoid_scene_options box = {n[0], n[1], n[2], 0, n[3]};
    el_ellipsoid_overlap_list list;
    size_t all = given_count / 10;
    if (IS("ellipsoid_overlaps")) CALL(el_ellipsoid_overlaps(AT(4), all, &box, &list));
    else if (IS("ellipsoid_overlaps_between")) {
        size_t firsts = (size_t)n[4], seconds = all - firsts;
        const el_ellipsoid *both = AT(5);
        CALL(el_ellipsoid_overlaps_between(both, firsts, both + firsts, seconds, &box, &list));
    } else return false;
    say_number((double)list.count);
    for (size_t i = 0; i < list.count; i++) {
        const el_ellipsoid_overlap *pair = &list.pairs[i];
        say_point((el_point){(double)pair->first, (double)pair->second});
        say(el_relation_name(pair->relation));
        for (int axis = 0; axis < 3; axis++) say_number((double)pair->image[axis]);
    }
    el_ellipsoid_overlap_list_free(&list);
    return true;
}

static void answer(const char *function) {
    said[0] = '\0';
    bool exists = ask_polygons(function) || ask_verdicts(function) || ask_measures(function) ||
                  ask_points(function) || ask_distances(function) ||
                  ask_relations_and_makers(function) || ask_scenes(function) ||
                  ask_ellipsoids(function) || ask_ellipsoid_scenes(function);
    if (!exists) strcpy(said, "missing");
    else if (status == EL_BAD_SHAPE || status == EL_BAD_BOX) strcpy(said, "refused");
    else if (status != EL_OK) strcpy(said, "failed");
}

static bool is_number(const char *word, double *number) {
    char *end;
    *number = strtod(word, &end);
    return *end == '\0';
}

static bool agree(const char *ours, const char *known, double tolerance) {
    char one[32], other[32];
    double x, y;
    int length, other_length;
    while (sscanf(known, "%31s%n", other, &other_length) == 1) {
        if (sscanf(ours, "%31s%n", one, &length) != 1) return false;
        bool are_numbers = is_number(one, &x) && is_number(other, &y);
        if (!(are_numbers ? fabs(x - y) <= tolerance : strcmp(one, other) == 0)) return false;
        ours += length;
        known += other_length;
    }
    return sscanf(ours, "%31s", one) != 1;
}

static void read_numbers(char *text) {
    given_count = 0;
    for (const char *word = strtok(text, " "); word && given_count < 64; word = strtok(NULL, " ")) {
        given.numbers[given_count++] = strtod(word, NULL);
    }
}

int main(void) {
    char line[2048], function[64], arguments[1024], known[1024];
    double tolerance;
    int rows = 0, wrong = 0;
    if (!fgets(line, sizeof line, stdin)) return 1;
    for (; fgets(line, sizeof line, stdin); rows++) {
        const char *layout = "%63[^,],%1023[^,],%1023[^,],%lf";
        if (sscanf(line, layout, function, arguments, known, &tolerance) != 4) return 1;
        read_numbers(arguments);
        for (size_t trial = 0; trial < FORMS * sizeof MODES / sizeof *MODES; trial++) {
            form = (enum form)(trial % FORMS);
            mode = MODES[trial / FORMS];
            answer(function);
            if (agree(said, known, tolerance)) continue;
            fprintf(stderr, "form %d in mode %lx says %s to %s", form, mode, said, line);
            wrong++;
        }
    }
    printf("%d known answers, in every form and mode: %d wrong\n", rows, wrong);
    return wrong > 0 || rows == 0;
}
