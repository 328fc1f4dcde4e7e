//! Another program as a solver.
