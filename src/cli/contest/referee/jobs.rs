//! How many builds or rounds run at once, and the threads that run them.

use std::{io, thread};

use rayon::{ThreadPool, ThreadPoolBuilder};

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// How many of `jobs` can run at once, given the limit on open files. It is often 256 on macOS.
pub fn jobs_that_fit(jobs: usize) -> usize {
    #[cfg(unix)]
    if let Some(limit) = rustix::process::getrlimit(rustix::process::Resource::Nofile).current {
        // A start opens up to four pipes, and the three of the round before may not be closed yet.
        const FILES_PER_JOB: u64 = 12;
        const OTHER_FILES: u64 = 16;
        return jobs.min((limit.saturating_sub(OTHER_FILES) / FILES_PER_JOB).max(1) as usize);
    }
    jobs
}

pub fn thread_pool(jobs: usize) -> io::Result<ThreadPool> {
    ThreadPoolBuilder::new().num_threads(jobs.max(1)).build().map_err(io::Error::other)
}
