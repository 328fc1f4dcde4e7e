/* The library as a program for `ellipse-lab verify --form FORM --answers KIND -- solver FORM KIND`.
 * Every call is made with subnormals flushed to zero, as in a game engine. */
#include <ellipse_lab.h>
#include <stdio.h>
#include <string.h>

#include "modes.h"

static bool returned(el_status status) {
    set_mode(MODES[0]);
    return status == EL_OK;
}

#define CALL(call) (set_mode(MODES[sizeof MODES > sizeof *MODES]), returned(call))

static bool read_ellipse(const char *form, el_ellipse *e) {
    if (scanf("%lf %lf %lf %lf %lf", &e->x, &e->y, &e->a, &e->b, &e->ux) != 5) return false;
    if (strcmp(form, "direction") == 0) return scanf("%lf", &e->uy) == 1;
    return CALL(el_ellipse_from_angle(e->x, e->y, e->a, e->b, e->ux, e));
}

static void print_points(const el_common_points *common) {
    if (common->coincident) printf("inf");
    else printf("%d", common->count);
    for (int i = 0; i < common->count; i++) {
        printf(" %.17g %.17g", common->points[i].x, common->points[i].y);
    }
}

static void print_answer(const char *kind, const el_ellipse *first, const el_ellipse *second) {
    bool hit;
    double number;
    el_relation_kind relation;
    el_common_points common;
    el_contact_result contact;
#define ASK(name, function, result) (!strcmp(kind, name) && CALL(function(first, second, result)))
    if (ASK("collide", el_collide, &hit)) printf("%d", hit);
    else if (ASK("relation", el_relation, &relation)) printf("%s", el_relation_name(relation));
    else if (ASK("points", el_intersections, &common)) print_points(&common);
    else if (ASK("distance", el_contact, &contact)) {
        printf("%.17g %.17g %.17g", contact.distance, contact.normal.x, contact.normal.y);
    } else if (ASK("gap", el_gap, &number) || ASK("area", el_overlap_area, &number) ||
               ASK("iou", el_iou, &number)) {
        printf("%.17g", number);
    } else printf("failed");
    printf("\n");
}

int main(int count, char **arguments) {
    el_ellipse first, second;
    if (count != 3) return 2;
    while (read_ellipse(arguments[1], &first) && read_ellipse(arguments[1], &second)) {
        print_answer(arguments[2], &first, &second);
    }
    return 0;
}
