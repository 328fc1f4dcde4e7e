//! The library and the program, tested from outside: a module for each topic.

mod hitboxes;
