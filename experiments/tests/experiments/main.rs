//! Every experiment, run with `--quick` and held to its findings.

mod folklore;
mod hitboxes;
mod support;
mod workbench;
mod worlds;
