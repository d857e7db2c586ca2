//! Waiting for a replay or a saved run that takes long to load.

use std::time::Duration;

use super::requests::Topic;
use super::{RequestId, State};
use crate::play::{Phase, Time};

/// A load that ends sooner than this is never seen.
const LOADING_DELAY: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Loading {
    Idle,
    /// The window goes on as it was, or stays closed, until this time.
    Hidden {
        until: Time,
    },
    /// A progress bar covers the board, which is paused. `done` is from 0 to 1.
    Shown {
        request: RequestId,
        done: f64,
    },
}

impl State {
    /// How far the load is, if its progress bar is on screen.
    pub(super) fn loading_progress(&self) -> Option<f64> {
        if let Loading::Shown { done, .. } = self.loading { Some(done) } else { None }
    }

    pub(super) fn on_progress(&mut self, reported: RequestId, fraction: f64) {
        if let Loading::Shown { request, done } = &mut self.loading
            && *request == reported
        {
            *done = fraction;
        }
    }

    /// Follows the pending requests, and shows the progress bar when it is due.
    pub(super) fn update_loading(&mut self) {
        if self.run.session.phase() != Phase::Ready {
            // The player has started the new run, so the saved one is no longer wanted.
            self.cancel_saved_run();
        }
        self.loading = match (self.awaited_request(), self.loading) {
            (None, _) => Loading::Idle,
            (Some(new), same @ Loading::Shown { request, .. }) if new == request => same,
            (Some(_), Loading::Idle) => Loading::Hidden { until: self.now + LOADING_DELAY },
            (Some(_), Loading::Hidden { until }) if until > self.now => Loading::Hidden { until },
            (Some(request), _) => Loading::Shown { request, done: 0.0 },
        };
        if self.loading_progress().is_some() {
            self.run.session.pause(self.now);
            self.with_replay(|replay| replay.pause());
        }
    }

    /// When the progress bar is due, if that is still to come.
    pub(super) fn loading_deadline(&self) -> Option<Time> {
        if let Loading::Hidden { until } = self.loading { Some(until) } else { None }
    }

    /// Stops the load whose progress bar is on screen. A saved run stays saved.
    pub(super) fn cancel_loading(&mut self) {
        if self.requests.is_pending(Topic::Open) {
            self.requests.cancel(Topic::Open);
        } else {
            self.start_run();
        }
    }

    /// Nobody waits for a saved run while a replay covers it.
    fn awaited_request(&self) -> Option<RequestId> {
        let resume = self.requests.pending(Topic::Resume).filter(|_| self.replay().is_none());
        self.requests.pending(Topic::Open).or(resume)
    }
}
