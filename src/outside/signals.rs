//! The signals that a process can inherit as ignored.

/// Whether `signal` is ignored, as it is under nohup or in a script's background job.
pub fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, which is a plain C struct. With no new action the
    // call changes nothing, and only writes the present one to `action`, which outlives it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// While SIGCHLD is ignored the system discards each child's exit status, so a crash could not be
/// told from a good end. This gives the signal its default effect, which is also none.
pub(super) fn keep_exit_statuses() {
    if is_ignored(libc::SIGCHLD) {
        // SAFETY: the default action installs no handler, and it replaces none.
        unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    }
}
