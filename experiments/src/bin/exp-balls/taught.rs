//! A frame as the tutorial runs it, with its faults kept.

use ellipse_lab_experiments::shared::vector::{between, dot, length, stepped};

use crate::body::{Arena, Body, Contacts};

pub fn step(bodies: &mut [Body], arena: &Arena) -> Contacts {
    bodies.iter_mut().for_each(|body| fly(body, arena));
    let mut contacts = Contacts::default();
    for i in 0..bodies.len() {
        for j in i + 1..bodies.len() {
            if bodies[i].overlap(&bodies[j]) > 0.0 {
                contacts.apply(bodies, [i, j], collide);
            }
        }
    }
    contacts
}

fn fly(body: &mut Body, arena: &Arena) {
    body.velocity[1] += arena.gravity;
    for axis in 0..2 {
        let low = body.radius;
        let high = arena.size[axis] - body.radius;
        let moved = body.position[axis] + body.velocity[axis];
        body.position[axis] = moved;
        if moved < low || moved > high {
            body.position[axis] = if moved < low { low } else { high };
            body.velocity[axis] = -body.velocity[axis];
        }
    }
}

/// Sets the two apart about their midpoint and exchanges their normal velocities,
/// approaching or not.
fn collide([one, other]: [Body; 2]) -> [Body; 2] {
    let offset = between(one.position, other.position);
    let normal = offset.map(|part| part / length(offset));
    let middle = stepped(one.position, 0.5, offset);
    let exchanged = dot(between(one.velocity, other.velocity), normal);
    [(one, -1.0), (other, 1.0)].map(|(body, side)| Body {
        position: stepped(middle, side * body.radius, normal),
        velocity: stepped(body.velocity, -side * exchanged, normal),
        ..body
    })
}
