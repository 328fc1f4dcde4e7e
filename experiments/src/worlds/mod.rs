//! Two small deterministic worlds.
