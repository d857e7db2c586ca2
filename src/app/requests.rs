//! Which replies are still wanted.
//!
//! Replies can come late, and out of order. Of the jobs on one topic only the latest
//! is wanted, so a stale reply is dropped here and no handler has to check for one.

use std::collections::BTreeMap;

use crate::store::{Check, Job};

/// Matches a reply to its job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RequestId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Startup,
    Scores,
    SavedRun,
    /// Replaying a saved run up to where it stopped.
    Resume,
    Ghost,
    Review,
    /// A replay or a level that the player has asked for.
    Open,
}

impl Topic {
    /// `None` for a job with nothing to reply.
    pub fn of(job: &Job) -> Option<Self> {
        match job {
            Job::LoadStartup => Some(Self::Startup),
            Job::LoadScores | Job::RecordRun(_) | Job::RecordDailyStart(_) => Some(Self::Scores),
            Job::LoadSavedRun(..) => Some(Self::SavedRun),
            Job::LoadDailyGhost(_) => Some(Self::Ghost),
            Job::Check(Check::SavedRun(_)) => Some(Self::Resume),
            Job::Check(Check::LastChance(_)) => Some(Self::Review),
            Job::FindLastReplay | Job::FindReplay(_) | Job::Check(_) => Some(Self::Open),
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
    /// Those that are no longer wanted, and whose jobs have yet to be told.
    stale: Vec<RequestId>,
}

impl Requests {
    /// Numbers a job, which makes any earlier one on its topic stale.
    pub fn start(&mut self, job: &Job) -> RequestId {
        self.last.0 += 1;
        self.stale.extend(Topic::of(job).and_then(|topic| self.pending.insert(topic, self.last)));
        self.last
    }

    pub fn cancel(&mut self, topic: Topic) {
        self.stale.extend(self.pending.remove(&topic));
    }

    pub fn take_stale(&mut self) -> impl Iterator<Item = RequestId> {
        self.stale.drain(..)
    }

    pub fn pending(&self, topic: Topic) -> Option<RequestId> {
        self.pending.get(&topic).copied()
    }

    pub fn is_pending(&self, topic: Topic) -> bool {
        self.pending.contains_key(&topic)
    }

    /// Ends a request, and tells whether its reply is still wanted.
    pub fn accept(&mut self, request: RequestId) -> bool {
        self.pending.extract_if(.., |_, pending| *pending == request).count() > 0
    }
}
