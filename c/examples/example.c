#include <ellipse_lab.h>
#include <stdio.h>

int main(void) {
    el_ellipse wide = {0, 0, 2, 1, 1, 0}; /* x, y, a, b, and the direction of a */
    el_ellipse turned;
    bool hit;
    double area;
    el_common_points common;

    if (el_ellipse_from_degrees(2.5, 0.5, 1, 0.25, 50, &turned) != EL_OK ||
        el_collide(&wide, &turned, &hit) != EL_OK ||
        el_overlap_area(&wide, &turned, &area) != EL_OK ||
        el_intersections(&wide, &turned, &common) != EL_OK) {
        fprintf(stderr, "%s\n", el_last_error());
        return 1;
    }

    printf("They %s, and share an area of %.6f.\n", hit ? "collide" : "are apart", area);
    for (int i = 0; i < common.count; i++) {
        printf("The outlines meet at (%.6f, %.6f).\n", common.points[i].x, common.points[i].y);
    }
    return 0;
}
