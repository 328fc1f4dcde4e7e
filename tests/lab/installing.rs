//! The Makefile and the scripts, with stand-ins for the commands that they call.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::support::{Desk, LAB, project};

/// Puts a shell script called `name` in the desk's `bin`.
fn stand_in(desk: &Desk, name: &str, script: &str) {
    fs::create_dir_all(desk.path("bin")).unwrap();
    // Through a copy: a file that this process has open for writing cannot be run.
    desk.write("script", format!("#!/bin/sh\n{script}\n"));
    let path = desk.path(format!("bin/{name}"));
    assert!(Command::new("cp").arg(desk.path("script")).arg(&path).status().unwrap().success());
    fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
}

fn path_with(folder: &Path) -> String {
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}

/// The exit status, and all that was printed.
fn ending(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

#[test]
fn a_missing_tool_is_named_as_each_package_manager_names_it() {
    for (manager, fix) in [
        ("dnf", "sudo dnf install gcc-c++ m4 nodejs npm gsl-devel"),
        ("pacman", "sudo pacman -S gcc m4 nodejs npm gsl"),
        ("brew", "brew install gcc m4 node gsl"),
    ] {
        let desk = Desk::new();
        stand_in(&desk, manager, "exit 1");
        for tool in ["awk", "id"] {
            let (_, found) = ending(Command::new("sh").args(["-c", &format!("command -v {tool}")]));
            symlink(found.trim(), desk.path(format!("bin/{tool}"))).unwrap();
        }
        let needs = "c++:g++ m4:m4 awk:gawk node:nodejs npm:npm gsl/gsl_poly.h:libgsl-dev";
        let mut need = Command::new(project("scripts/need"));
        let (code, said) = ending(need.args(needs.split(' ')).env("PATH", desk.path("bin")));
        assert!(code == 1 && said.ends_with(&format!(": {fix}\n")), "{said}");
    }
}

#[test]
fn a_checkout_with_a_space_is_built_elsewhere() {
    let desk = Desk::new();
    stand_in(&desk, "cargo", "echo \"[$CARGO_BUILD_BUILD_DIR]\"");
    let make_in = |checkout: &str, cargo_home: &str| {
        let checkout = desk.path(checkout);
        fs::create_dir_all(&checkout).unwrap();
        for name in ["Makefile", "scripts"] {
            symlink(project(name), checkout.join(name)).unwrap();
        }
        let mut make = Command::new("make");
        make.env_clear().env("PATH", path_with(&desk.path("bin"))).env("CARGO_HOME", cargo_home);
        ending(make.args(["--silent", "report"]).current_dir(checkout))
    };
    assert_eq!(make_in("plain", "/cargo"), (0, "[]\n".to_owned()));
    assert!(make_in("my lab", "/cargo").1.starts_with("[{cargo-cache-home}/"));
    let (code, said) = make_in("other lab", "/my cargo");
    assert!(code == 2 && said.contains("path with a space") && !said.contains('['), "{said}");
}

#[test]
fn a_slurm_task_that_is_submitted_again_computes_its_own_shard() {
    let desk = Desk::new();
    let task = |number: u32, array: [u32; 2], arguments: &[&str]| {
        let mut script = Command::new("sh");
        script.arg(project("docs/sweep.sbatch")).args(arguments).current_dir(desk.path(""));
        script.env("PATH", path_with(Path::new(LAB).parent().unwrap()));
        script.env("SLURM_CPUS_PER_TASK", "1").env("SLURM_ARRAY_TASK_ID", number.to_string());
        script.env("SLURM_ARRAY_TASK_COUNT", (array[1] - array[0] + 1).to_string());
        ending(script.env("SLURM_ARRAY_TASK_MAX", array[1].to_string()))
    };
    assert!(task(1, [1, 1], &["8"]).1.contains("wrote shard 1 of 8"));
    assert!(task(3, [3, 3], &["8", "4"]).1.contains("wrote shard 3 of 4"));
    let (code, said) = task(2, [1, 64], &["8"]);
    assert!(code == 2 && said.contains("give their number") && !desk.path("shards/2").exists());
}
