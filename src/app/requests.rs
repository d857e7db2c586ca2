//! Which replies are still wanted.
//!
//! Replies can come late, and out of order. Of the jobs on one topic only the latest
//! is wanted, so a stale reply is dropped here and no handler has to check for one.

use std::collections::BTreeMap;

use crate::store::{Check, Job, PlayerId};

/// Matches a reply to its job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RequestId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Startup,
    Scores(PlayerId),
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
    pub fn of(player: PlayerId, job: &Job) -> Option<Self> {
        match job {
            Job::LoadStartup(_) => Some(Self::Startup),
            Job::LoadScores
            | Job::RecordRun(_)
            | Job::RecordDailyStart(_)
            | Job::ClearTable(..) => Some(Self::Scores(player)),
            Job::LoadSavedRun(..) => Some(Self::SavedRun),
            Job::LoadDailyGhost(_) => Some(Self::Ghost),
            Job::Check(Check::SavedRun(_)) => Some(Self::Resume),
            Job::Check(Check::LastChance(_)) => Some(Self::Review),
            Job::FindLastReplay | Job::FindReplay(_) | Job::Check(_) => Some(Self::Open),
            Job::SaveSettings(_)
            | Job::SaveProfile(_)
            | Job::DeletePlayer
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
    pub fn start(&mut self, topic: Option<Topic>) -> RequestId {
        self.last.0 += 1;
        self.stale.extend(topic.and_then(|topic| self.pending.insert(topic, self.last)));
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

    /// Ends a request, and gives its topic if its reply is still wanted.
    pub fn accept(&mut self, request: RequestId) -> Option<Topic> {
        self.pending.extract_if(.., |_, pending| *pending == request).next().map(|(topic, _)| topic)
    }
}
