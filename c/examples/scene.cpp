#include <ellipse_lab.h>

#include <iostream>
#include <stdexcept>
#include <vector>

static void check(el_status status) {
    if (status != EL_OK) throw std::runtime_error(el_last_error());
}

int main() {
    std::vector<el_ellipse> bodies = {{0, 0, 4, 1, 1, 0}, {9, 9, 1, 1, 1, 0}, {0, 1.5, 1, 1, 1, 0}};

    el_overlap_list list;
    check(el_overlaps(bodies.data(), bodies.size(), nullptr, &list));
    std::vector<el_overlap> pairs(list.pairs, list.pairs + list.count);
    el_overlap_list_free(&list);

    for (const el_overlap &pair : pairs) {
        el_contact_result contact;
        check(el_contact(&bodies[pair.first], &bodies[pair.second], &contact));
        std::cout << "Push body " << pair.second << " out of body " << pair.first << " by "
                  << -contact.distance << " along (" << contact.normal.x << ", " << contact.normal.y
                  << ").\n";
    }
}
