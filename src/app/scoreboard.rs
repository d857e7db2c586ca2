//! The scores as the player sees them: the file's, plus the runs that it does not have yet.

use std::mem;
use std::sync::{Arc, LazyLock};

use super::State;
use crate::play::{Phase, Timeline};
use crate::store::{FinishedRun, Job, PlayerId, RulesKey, Scores, Standing};

#[derive(Debug, Default)]
pub(super) struct Scoreboard {
    scores: Scores,
    /// The runs that are being written.
    in_flight: Vec<Arc<FinishedRun>>,
    /// The runs that could not be written, oldest first.
    unsaved: Vec<Arc<FinishedRun>>,
    /// Whether a write has failed since the scores were last replaced.
    pub has_write_failed: bool,
}

impl Scoreboard {
    /// Adds a run that counts, unless it is there already, and tells how it compares.
    pub fn add(&mut self, finished: &FinishedRun) -> Standing {
        finished.add_to(&mut self.scores)
    }

    pub fn clear_table(&mut self, key: RulesKey) {
        self.scores.clear_tables(|table| table.key == key);
        for runs in [&mut self.in_flight, &mut self.unsaved] {
            runs.retain(|finished| RulesKey::of(finished.end.rules()) != key);
        }
    }

    /// Takes the scores that are in the file. A run that still changes them is still unsaved.
    /// After a failed write, so is any that they list: it may lack its replay.
    fn replace_scores(&mut self, mut scores: Scores) {
        self.unsaved.append(&mut self.in_flight);
        let has_write_failed = mem::take(&mut self.has_write_failed);
        self.unsaved.retain(|finished| {
            let before = scores.clone();
            let is_listed = finished.add_to(&mut scores).rank.is_some();
            scores != before || (has_write_failed && is_listed)
        });
        self.scores = scores;
    }
}

impl State {
    /// The current player's.
    pub fn scores(&self) -> &Scores {
        self.scores_of(self.player)
    }

    pub(super) fn scores_of(&self, player: PlayerId) -> &Scores {
        static NONE: LazyLock<Scores> = LazyLock::new(Scores::default);
        self.scoreboards.get(&player).map_or(&NONE, |scoreboard| &scoreboard.scores)
    }

    pub(super) fn scoreboard(&mut self) -> &mut Scoreboard {
        self.scoreboards.entry(self.player).or_default()
    }

    pub(super) fn load_all_scores(&mut self) {
        Arc::clone(&self.players).keys().for_each(|&it| self.run_job_for(it, Job::LoadScores));
    }

    pub(super) fn on_scores(&mut self, player: PlayerId, scores: Scores) {
        self.scoreboards.entry(player).or_default().replace_scores(scores);
        self.update_best();
    }

    /// Records the current run, which has ended or is being abandoned. It goes into the scores
    /// if it counts. Either way it becomes the last replay, and can no longer be continued.
    pub(super) fn record_run(&mut self) -> Arc<FinishedRun> {
        self.run.session.finish_rewind(self.now);
        let session = &self.run.session;
        let (run, end) = (session.run().clone(), Arc::clone(session.position()));
        let finished = Arc::new(FinishedRun { run, end, date: self.local_time.date });
        self.run.save_at = None;
        self.count_quick_crashes(&finished);
        self.messages.seen_notices.clear();
        self.scoreboard().in_flight.push(Arc::clone(&finished));
        self.run_job(Job::RecordRun(Arc::clone(&finished)));
        finished
    }

    /// A day counts towards the streak from the first step of its game.
    pub(super) fn record_daily_start(&mut self) {
        let is_first_step = !mem::replace(&mut self.run.has_stepped, true);
        if is_first_step && self.run().counts() && self.run.day() == Some(self.today()) {
            self.run_job(Job::RecordDailyStart(self.local_time));
        }
    }

    pub(super) fn retry_unsaved_scores(&mut self, player: PlayerId) {
        if let Some(scoreboard) = self.scoreboards.get(&player).filter(|it| !it.unsaved.is_empty())
        {
            self.run_job_for(player, Job::RetryRecording(scoreboard.unsaved.clone()));
        }
    }

    /// Looks up what the run has to beat. Once it is over, the scores include the run itself.
    pub(super) fn update_best(&mut self) {
        if self.run.session.phase() == Phase::Over {
            return;
        }
        let (scores, day) = (self.scores(), self.run.day());
        let table = scores.table(self.run.session.rules());
        let best = match day {
            Some(day) => scores.daily().best(day).map(|entry| entry.score),
            None => table.and_then(|table| table.best()),
        };
        (self.run.best, self.run.best_splits) =
            (best, table.map(|it| it.splits).unwrap_or_default());
    }
}
