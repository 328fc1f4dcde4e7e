//! The `ellipse-lab` program.

fn main() -> std::process::ExitCode {
    ellipse_lab::internals::main()
}
