//! Which replies are still wanted.
//!
//! Replies can come late, and out of order. Of the jobs on one topic only the latest
//! is wanted, so a stale reply is dropped here and no handler has to check for one.

use std::collections::BTreeMap;

use crate::store::Job;

/// Matches a reply to its job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Startup,
    Scores,
    SavedRun,
    Ghost,
    /// A replay or a level that the player has asked for.
    Open,
}

impl Topic {
    /// `None` for a job with nothing to reply.
    fn of(job: &Job) -> Option<Self> {
        match job {
            Job::LoadStartup => Some(Self::Startup),
            Job::LoadScores | Job::RecordRun(_) => Some(Self::Scores),
            Job::LoadSavedRun(..) => Some(Self::SavedRun),
            Job::LoadDailyGhost(_) => Some(Self::Ghost),
            Job::LoadLastReplay | Job::LoadReplay(_) | Job::Check(_) => Some(Self::Open),
            Job::SaveSettings(_)
            | Job::SaveSelection(_)
            | Job::SaveRun(_)
            | Job::ShelveRun
            | Job::RetryRecording(_) => None,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Requests {
    last: RequestId,
    pending: BTreeMap<Topic, RequestId>,
}

impl Requests {
    /// Numbers a job, which makes any earlier one on its topic stale.
    pub fn start(&mut self, job: &Job) -> RequestId {
        self.last.0 += 1;
        self.pending.extend(Topic::of(job).map(|topic| (topic, self.last)));
        self.last
    }

    pub fn cancel(&mut self, topic: Topic) {
        self.pending.remove(&topic);
    }

    pub fn is_pending(&self, topic: Topic) -> bool {
        self.pending.contains_key(&topic)
    }

    /// Ends a request, and tells whether its reply is still wanted.
    pub fn accept(&mut self, request: RequestId) -> bool {
        self.pending.extract_if(.., |_, pending| *pending == request).count() > 0
    }
}
