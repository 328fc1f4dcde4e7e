//! The library and the program, tested from outside: a module for each topic.

mod certified;
mod check;
mod docs;
mod emitted;
mod explain;
mod families;
mod findings;
mod hitboxes;
mod hunt;
mod input;
mod interrupt;
mod known_answers;
mod layers;
mod measures;
mod outside;
mod overlaps;
mod programs;
mod reference;
mod released;
mod results;
mod rounding;
mod run;
mod shards;
mod solvers;
mod support;
mod verify;
