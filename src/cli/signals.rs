//! Ends cleanly on a signal: no report half written, no child left running.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::format::Folder;
use crate::outside;

static HAS_CHILDREN: AtomicBool = AtomicBool::new(false);

/// Whether we were started with `signal` ignored, as by nohup. Only Linux says.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

pub fn watch() {
    let wanted =
        [SIGINT, SIGTERM, SIGQUIT].into_iter().chain((!is_ignored(SIGHUP)).then_some(SIGHUP));
    // Without a handler the signals keep their default effect, which is still an end.
    let Ok(mut signals) = Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _held = Folder::hold_writes();
            stop_children();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// To be called before the first program is started.
pub fn expect_children() {
    outside::adopt_orphans();
    HAS_CHILDREN.store(true, SeqCst);
}

/// Kills all descendants. A second caller waits for ever, while the first ends the process.
pub fn stop_children() {
    if HAS_CHILDREN.load(SeqCst) {
        outside::stop_all();
    }
}
