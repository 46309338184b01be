//! A small thread pool, for the builds and rounds of a contest, and for reviews.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{io, thread};

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The result of `work` for each item, in the order of the items, on all the cores. If the system
/// refuses a thread, this one does all the work.
pub fn map_on_all_cores<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    map(items, cores(), &work, |_| ()).unwrap_or_else(|_| items.iter().map(&work).collect())
}

/// The result of `work` for each item, in the order of the items. `progress` is told how many are
/// done. The error is a failure to start a thread.
pub fn map<'a, T: Sync, U: Send>(
    items: &'a [T],
    jobs: usize,
    work: impl Fn(&'a T) -> U + Sync,
    progress: impl Fn(usize),
) -> io::Result<Vec<U>> {
    let mut results = Vec::new();
    let take = |index, result| -> io::Result<bool> {
        results.push((index, result));
        progress(results.len());
        Ok(true)
    };
    for_each(items.len(), jobs, |index| work(&items[index]), take)?;
    results.sort_by_key(|(index, _)| *index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}

/// Calls `work` with each index below `count`, on up to `jobs` threads. The calling thread gives
/// each result to `take` as it arrives, for as long as `take` returns true.
pub fn for_each<T: Send, E: From<io::Error>>(
    count: usize,
    jobs: usize,
    work: impl Fn(usize) -> T + Sync,
    mut take: impl FnMut(usize, T) -> Result<bool, E>,
) -> Result<(), E> {
    let next_index = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(jobs);
        for _ in 0..jobs.min(count) {
            let (sender, next_index, work) = (sender.clone(), &next_index, &work);
            let worker = move || loop {
                let index = next_index.fetch_add(1, Ordering::Relaxed);
                // Sending fails once the receiver has stopped.
                if index >= count || sender.send((index, work(index))).is_err() {
                    break;
                }
            };
            thread::Builder::new().spawn_scoped(scope, worker)?;
        }
        drop(sender);
        for (index, result) in receiver {
            if !take(index, result)? {
                break;
            }
        }
        Ok(())
    })
}
