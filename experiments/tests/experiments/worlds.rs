//! The toy worlds.
