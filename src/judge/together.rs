//! Awaits several runs or builds at once.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::Poll;

/// Waits until at least one of the futures is ready, and takes out all that are.
pub async fn next_to_end<T, F: Future>(running: &mut Vec<(T, Pin<Box<F>>)>) -> Vec<(T, F::Output)> {
    poll_fn(|context| {
        let mut ended = Vec::new();
        // The newest first, so that they start before an older one's output is checked.
        for at in (0..running.len()).rev() {
            if let Poll::Ready(output) = running[at].1.as_mut().poll(context) {
                ended.push((running.remove(at).0, output));
            }
        }
        if ended.is_empty() { Poll::Pending } else { Poll::Ready(ended) }
    })
    .await
}

/// The results of the tasks, with so many under way at a time. A task is made when its turn comes.
pub async fn in_order<T, E>(
    jobs: usize,
    tasks: impl Iterator<Item = impl Future<Output = Result<T, E>>>,
) -> Result<Vec<T>, E> {
    let mut waiting = tasks.map(Box::pin).enumerate().fuse();
    let (mut running, mut ended) = (Vec::new(), Vec::new());
    loop {
        running.extend(waiting.by_ref().take(jobs.max(1) - running.len()));
        if running.is_empty() {
            break;
        }
        for (place, result) in next_to_end(&mut running).await {
            ended.push((place, result?));
        }
    }
    ended.sort_by_key(|&(place, _)| place);
    Ok(ended.into_iter().map(|(_, result)| result).collect())
}
