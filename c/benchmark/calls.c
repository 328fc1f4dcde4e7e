/* Times the library as experiments/examples/rust_calls.rs times Rust, on the same file of numbers:
 * `calls FILE 6` answers each line `time FUNCTION` with the seconds of one pass. */
#define _POSIX_C_SOURCE 199309L
#include <ellipse_lab.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static size_t count;
static const el_ellipse *firsts, *seconds;
static const el_point *steps;
static el_prepared *prepared;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static el_status collide_one(bool *results) {
    el_status status = EL_OK;
    for (size_t i = 0; i < count && status == EL_OK; i++) {
        status = el_collide(&firsts[i], &seconds[i], &results[i]);
    }
    return status;
}

static el_status collide_prepared(bool *results) {
    el_status status = EL_OK;
    for (size_t i = 0; i < count && status == EL_OK; i++) {
        status = el_prepared_collide(&prepared[i], &prepared[count + i], &results[i]);
    }
    return status;
}

static el_status pass(const char *function, void *results) {
#define IS(name) (strcmp(function, name) == 0)
    if (IS("collide_one")) return collide_one(results);
    if (IS("collide_prepared")) return collide_prepared(results);
    if (IS("collide")) return el_collide_many(firsts, seconds, count, results);
    if (IS("relation")) return el_relation_many(firsts, seconds, count, results);
    if (IS("gap")) return el_gap_many(firsts, seconds, count, results);
    if (IS("overlap_area")) return el_overlap_area_many(firsts, seconds, count, results);
    if (IS("iou")) return el_iou_many(firsts, seconds, count, results);
    if (IS("contact")) return el_contact_many(firsts, seconds, count, results);
    if (IS("intersections")) return el_intersections_many(firsts, seconds, count, results);
    if (IS("first_contact")) return el_first_contact_many(firsts, seconds, steps, count, results);
    return EL_INTERNAL_ERROR;
}

static void *allocate(size_t bytes) {
    void *memory = malloc(bytes);
    if (!memory) exit(1);
    return memory;
}

static void read_pairs(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0) exit(1);
    size_t bytes = (size_t)ftell(file);
    el_ellipse *all = allocate(bytes);
    rewind(file);
    if (fread(all, 1, bytes, file) != bytes) exit(1);
    fclose(file);
    count = bytes / (2 * sizeof(el_ellipse) + sizeof(el_point));
    firsts = all;
    seconds = all + count;
    steps = (const void *)(all + 2 * count);
    prepared = allocate(2 * count * sizeof *prepared);
    for (size_t i = 0; i < 2 * count; i++) {
        if (el_prepare(&all[i], &prepared[i]) != EL_OK) exit(1);
    }
}

int main(int argument_count, char **arguments) {
    char function[64];
    if (argument_count != 3 || strcmp(arguments[2], "6") != 0) return 2;
    read_pairs(arguments[1]);
    while (scanf(" time %63s", function) == 1) {
        /* Rust allocates its results within the time, and so does this. */
        double started = now();
        void *results = allocate(count * sizeof(el_common_points));
        el_status status = pass(function, results);
        free(results);
        if (status != EL_OK) return 1;
        printf("%.9f\n", now() - started);
        fflush(stdout);
    }
    return 0;
}
