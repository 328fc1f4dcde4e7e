#include <ellipse_lab.h>
#include <math.h>
#include <stdio.h>

int main(void) {
    /* A rod that is turned a quarter about z, so that it lies along y; then a sphere. */
    el_ellipsoid bodies[2] = {{.a = 5, .b = 1, .c = 1, .qw = 1, .qz = 1}};
    el_ellipsoid_scene_options box = {.width = INFINITY, .height = 20, .depth = INFINITY};
    el_ellipsoid_contact_result contact;
    el_ellipsoid_overlap_list list;

    if (el_ellipsoid_sphere(0, 14, 0, 1, &bodies[1]) != EL_OK ||
        el_ellipsoid_contact(&bodies[0], &bodies[1], &contact) != EL_OK ||
        el_ellipsoid_overlaps(bodies, 2, &box, &list) != EL_OK) {
        fprintf(stderr, "%s\n", el_last_error());
        return 1;
    }

    printf("They are %.3f apart.\n", contact.distance);
    for (size_t i = 0; i < list.count; i++) {
        printf("Across the box's wall they are %s.\n", el_relation_name(list.pairs[i].relation));
    }
    el_ellipsoid_overlap_list_free(&list);
    return 0;
}
