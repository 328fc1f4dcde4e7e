//! The library and the program, tested from outside: a module for each topic.

mod certified;
mod check;
mod docs;
mod explain;
mod families;
mod hitboxes;
mod hunt;
mod input;
mod known_answers;
mod layers;
mod outside;
mod overlaps;
mod reference;
mod results;
mod run;
mod shards;
mod solvers;
mod support;
mod verify;
