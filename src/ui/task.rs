//! Long work on a thread of its own, with progress and a way to stop it.

use std::ops::ControlFlow;

use async_channel::Receiver;
use gtk::gio;

/// Takes the fraction done, and tells the work whether to go on.
pub type Report<'a> = &'a dyn Fn(f64) -> ControlFlow<()>;

/// Starts `work`, and returns its progress and its result, which is `None` if it panics.
/// The channel holds only the latest figure. It closes when the work ends, and closing it stops the work.
pub fn spawn<T: Send + 'static>(
    work: impl FnOnce(Report) -> T + Send + 'static,
) -> (Receiver<f64>, impl Future<Output = Option<T>> + 'static) {
    let (sender, progress) = async_channel::bounded(1);
    let result = gio::spawn_blocking(move || {
        work(&|done| {
            sender.force_send(done).map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
        })
    });
    (progress, async { result.await.ok() })
}
