/* What the known answers do not show: errors, long batches, prepared ellipses and threads. Every
 * array is on the heap at its exact size, so that Valgrind sees any use beyond its end. */
#include <ellipse_lab.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures;

static void expect(bool holds, const char *what, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: %s (the last error is: %s)\n", line, what, el_last_error());
    failures++;
}

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define EXPECT_ERROR(call, status, words) EXPECT((call) == status && strstr(el_last_error(), words))
#define EXPECT_NULL(call, name) EXPECT_ERROR(call, EL_NULL_POINTER, name " is a null pointer")

static const el_ellipse UNIT = {0, 0, 1, 1, 1, 0}, FLAT = {0, 0, 1, 0, 1, 0};
static const el_point ORIGIN = {0, 0};

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) exit(2);
    return memory;
}

/* Ellipses of small integers, many of which touch exactly. */
static el_ellipse *lattice(size_t count, unsigned seed) {
    el_ellipse *ellipses = allocate(count, sizeof *ellipses);
    for (size_t i = 0; i < count; i++) {
        double n[5];
        for (int k = 0; k < 5; k++) {
            seed = seed * 1664525u + 1013904223u;
            n[k] = (seed >> 16) % 4;
        }
        ellipses[i] = (el_ellipse){3 * n[0], 2 * n[1], 1 + n[2], 1 + n[3], 1, n[4]};
    }
    return ellipses;
}

static void null_pointers(void) {
    bool hit = true;
    double number;
    el_prepared prepared;
    el_location where;
    el_polygon *polygon;
    el_overlap_list list;
    EXPECT_NULL(el_collide(NULL, &UNIT, &hit), "first");
    EXPECT_NULL(el_overlap_area(&UNIT, NULL, &number), "second");
    EXPECT_NULL(el_collide(&UNIT, &UNIT, NULL), "result");
    EXPECT_NULL(el_collide_moving(&UNIT, &UNIT, NULL, &hit), "step");
    EXPECT_NULL(el_ellipse_from_angle(0, 0, 1, 1, 0, NULL), "result");
    EXPECT_NULL(el_collide_many(&UNIT, NULL, 1, &hit), "seconds");
    EXPECT_NULL(el_iou_many(&UNIT, &UNIT, 1, NULL), "results");
    EXPECT_NULL(el_collide_moving_many(&UNIT, &UNIT, NULL, 1, &hit), "steps");
    EXPECT_NULL(el_prepare(NULL, &prepared), "ellipse");
    EXPECT_NULL(el_prepared_move_to(NULL, 0, 0), "prepared");
    EXPECT_NULL(el_locate(&ORIGIN, NULL, &where), "polygon");
    EXPECT_NULL(el_polygon_new(NULL, 3, &polygon), "vertices");
    EXPECT_NULL(el_ball_hits_ball(&ORIGIN.x, 1, NULL, 1, 1, &hit), "second_centre");
    EXPECT_NULL(el_overlaps(NULL, 1, NULL, &list), "ellipses");
    EXPECT(hit && !polygon && !list.pairs && list.count == 0);

    EXPECT(el_collide_many(NULL, NULL, 0, NULL) == EL_OK);
    EXPECT(el_overlaps(NULL, 0, NULL, &list) == EL_OK && list.count == 0);
    el_polygon_free(NULL);
    el_overlap_list_free(NULL);
}

static void messages(void) {
    bool hit;
    EXPECT_ERROR(el_collide(&UNIT, &FLAT, &hit), EL_BAD_SHAPE, "second is not an ellipse: b is 0");
    EXPECT(el_collide(&UNIT, &UNIT, &hit) == EL_OK && strstr(el_last_error(), "b is 0"));
    EXPECT_ERROR(el_collide_many(&UNIT, &UNIT, (size_t)-1, &hit), EL_TOO_MANY, "check the count");
    EXPECT_ERROR(el_ball_hits_ball(NULL, 1, NULL, 1, 0, &hit), EL_BAD_SHAPE, "dimensions is 0");
    el_point corners[] = {{0, 0}, {1, 0}, {0, strtod("nan", NULL)}};
    el_polygon *polygon;
    EXPECT_ERROR(el_polygon_new(corners, 3, &polygon), EL_BAD_SHAPE, "vertices[2] is not a point");
    for (int status = EL_OK; status <= EL_INTERNAL_ERROR; status++) {
        EXPECT(strcmp(el_status_message(status), el_status_message(status + 1)) != 0);
    }
    EXPECT(strstr(el_status_message(EL_NULL_POINTER), "null"));
    EXPECT(strcmp(el_status_message(-1), "unknown") == 0);
    EXPECT(strcmp(el_relation_name(8), "unknown") == 0);
}

static void batches(size_t count) {
    el_ellipse *firsts = lattice(count, 1), *seconds = lattice(count, 2);
    el_point *steps = allocate(count, sizeof *steps);
    el_prepared *prepared = allocate(count, sizeof *prepared);
    bool *verdicts = allocate(count, sizeof *verdicts), hit;
    double *gaps = allocate(count, sizeof *gaps), gap;

    EXPECT(el_collide_many(firsts, seconds, count, verdicts) == EL_OK);
    EXPECT(el_gap_many(firsts, seconds, count, gaps) == EL_OK);
    for (size_t i = 0; i < count; i++) {
        EXPECT(el_gap(&firsts[i], &seconds[i], &gap) == EL_OK && gap == gaps[i]);
        EXPECT(verdicts[i] == (gap <= 0));
        EXPECT(el_prepare(&seconds[i], &prepared[i]) == EL_OK);
        steps[i] = (el_point){firsts[i].a - 2, -seconds[i].b};
    }
    EXPECT(el_prepared_collide_each(&prepared[0], prepared, count, verdicts) == EL_OK);
    for (size_t i = 0; i < count; i++) {
        EXPECT(el_collide(&seconds[0], &seconds[i], &hit) == EL_OK && hit == verdicts[i]);
    }
    EXPECT(el_collide_moving_many(firsts, seconds, steps, count, verdicts) == EL_OK);
    for (size_t i = 0; i < count; i++) {
        EXPECT(el_collide_moving(&firsts[i], &seconds[i], &steps[i], &hit) == EL_OK);
        EXPECT(hit == verdicts[i]);
    }

    char place[64];
    snprintf(place, sizeof place, "seconds[%zu] is not an ellipse", count - 1);
    seconds[count - 1] = FLAT;
    EXPECT_ERROR(el_collide_many(firsts, seconds, count, verdicts), EL_BAD_SHAPE, place);
    EXPECT_ERROR(el_gap_many(firsts, seconds, count, gaps), EL_BAD_SHAPE, place);

    void *all[] = {firsts, seconds, steps, prepared, verdicts, gaps};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) free(all[i]);
}

static void prepared_ellipses(void) {
    el_prepared unit, moved, zeroed = {{0}, 0};
    el_ellipse numbers;
    bool hit;
    EXPECT(el_prepare(&UNIT, &unit) == EL_OK);
    moved = unit;
    EXPECT(el_prepared_move_to(&moved, 0, 2.5) == EL_OK);
    EXPECT(el_prepared_collide(&unit, &moved, &hit) == EL_OK && !hit);
    EXPECT_ERROR(el_prepared_move_to(&moved, strtod("inf", NULL), 0), EL_BAD_SHAPE, "x is inf");
    EXPECT(el_prepared_ellipse(&moved, &numbers) == EL_OK && numbers.x == 0 && numbers.y == 2.5);
    EXPECT_ERROR(el_prepared_collide(&unit, &zeroed, &hit), EL_BAD_SHAPE, "el_prepare");
}

static void scenes(void) {
    size_t count = 300, listed = 0;
    el_ellipse *ellipses = lattice(count, 3);
    el_overlap_list list;
    EXPECT(el_overlaps(ellipses, count, NULL, &list) == EL_OK);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count; j++) {
            el_relation_kind relation = EL_SEPARATE;
            EXPECT(el_relation(&ellipses[i], &ellipses[j], &relation) == EL_OK);
            if (relation == EL_SEPARATE || listed++ >= list.count) continue;
            const el_overlap *pair = &list.pairs[listed - 1];
            EXPECT(pair->first == i && pair->second == j && pair->relation == relation);
        }
    }
    EXPECT(listed == list.count && listed > 10000);
    el_overlap_list_free(&list);
    el_overlap_list_free(&list);

    el_scene_options options = {0, 0, listed, 0};
    EXPECT(el_overlaps(ellipses, count, &options, &list) == EL_OK);
    el_overlap_list_free(&list);
    options.max_pairs--;
    EXPECT_ERROR(el_overlaps(ellipses, count, &options, &list), EL_TOO_MANY, "raise max_pairs");
    options.width = 100;
    EXPECT_ERROR(el_overlaps(ellipses, count, &options, &list), EL_BAD_BOX, "each side");
    free(ellipses);
}

/* A column of spheres, each of which touches the next. */
static void ellipsoids(void) {
    size_t count = 300;
    el_ellipsoid *column = allocate(count, sizeof *column);
    el_ellipsoid_contact_result *contacts = allocate(count - 1, sizeof *contacts);
    el_ellipsoid_overlap_list list;
    bool hit = true;
    for (size_t i = 0; i < count; i++) {
        EXPECT(el_ellipsoid_sphere(0, 0, 2 * (double)i, 1, &column[i]) == EL_OK);
    }
    EXPECT(el_ellipsoid_contact_many(column, column + 1, count - 1, contacts) == EL_OK);
    EXPECT(el_ellipsoid_overlaps(column, count, NULL, &list) == EL_OK && list.count == count - 1);
    for (size_t i = 0; i < list.count && i < count - 1; i++) {
        EXPECT(contacts[i].distance == 0 && contacts[i].points[1].z == column[i].z + 1);
        EXPECT(list.pairs[i].second == i + 1 && list.pairs[i].relation == EL_TOUCHING);
    }
    el_ellipsoid_overlap_list_free(&list);
    el_ellipsoid_overlap_list_free(&list);
    el_ellipsoid_overlap_list_free(NULL);

    el_ellipsoid_scene_options options = {0, 0, 0, count - 2, 0};
    EXPECT_ERROR(el_ellipsoid_overlaps(column, count, &options, &list), EL_TOO_MANY, "max_pairs");
    EXPECT_NULL(el_ellipsoid_overlaps(NULL, 1, NULL, &list), "ellipsoids");
    EXPECT_NULL(el_ellipsoid_collide(column, NULL, &hit), "second");
    EXPECT_ERROR(el_ellipsoid_sphere(0, 0, 0, -1, column), EL_BAD_SHAPE, "a sphere: radius is -1");
    column[count - 1].qw = 0;
    EXPECT_ERROR(el_ellipsoid_contact_many(column, column + 1, count - 1, contacts), EL_BAD_SHAPE,
                 "seconds[298] is not an ellipsoid: the quaternion is 0");
    EXPECT(hit && !list.pairs && list.count == 0);
    free(column);
    free(contacts);
}

static void *fail_in_another_thread(void *unused) {
    EXPECT(strcmp(el_last_error(), "") == 0);
    EXPECT_NULL(el_prepare(&UNIT, NULL), "result");
    return unused;
}

static void each_thread_has_its_own_error(void) {
    pthread_t thread;
    bool hit;
    EXPECT(el_collide(&FLAT, &UNIT, &hit) == EL_BAD_SHAPE);
    EXPECT(!pthread_create(&thread, NULL, fail_in_another_thread, NULL));
    EXPECT(!pthread_join(thread, NULL) && strstr(el_last_error(), "first is not an ellipse"));
}

int main(void) {
    null_pointers();
    messages();
    batches(1);
    batches(7);
    batches(8195);
    prepared_ellipses();
    scenes();
    ellipsoids();
    each_thread_has_its_own_error();
    printf("errors, batches, prepared ellipses, scenes and threads: %d failures\n", failures);
    return failures > 0;
}
