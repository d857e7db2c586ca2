use crate::game::{Day, Mode, Rules, Seed, Splits};
use crate::play::{Phase, ReplayPlayer, Session, Timeline};
use crate::store::Scores;
use crate::ui::calendar::today;
use crate::ui::plan::Plan;
use crate::ui::verdict::Verdict;

/// What the window is showing.
#[derive(Debug)]
pub(super) struct Stage {
    pub session: Session,
    /// The best score and times as they were before this run.
    pub best: Option<u32>,
    pub best_splits: Splits,
    /// Whether the autopilot has steered in this run, after which its controls stay in view.
    pub piloted: bool,
    pub was_saved: bool,
    /// Set while the game-over dialog is up.
    pub verdict: Option<Verdict>,
    /// A replay covers the run, which waits beneath it.
    pub replay: Option<ReplayPlayer>,
    pub plan: Plan,
}

impl Stage {
    pub fn new(session: Session, plan: Plan) -> Self {
        Self {
            session,
            best: None,
            best_splits: Splits::default(),
            piloted: false,
            was_saved: false,
            verdict: None,
            replay: None,
            plan,
        }
    }

    /// Once the run is over it is in the scores itself, so what it had to beat is kept from before.
    pub fn note_best(&mut self, scores: &Scores) {
        if self.session.phase() == Phase::Over {
            return;
        }
        let record = &self.session.run().record;
        self.best_splits =
            scores.table(&record.rules).map(|table| table.splits).unwrap_or_default();
        self.best = match Day::of(&record.rules, record.seed).filter(|&day| day == today()) {
            Some(day) => scores.daily().best(day).map(|entry| entry.score),
            None => scores.best(&record.rules),
        };
    }

    pub fn timed(&self) -> &dyn Timeline {
        self.replay.as_ref().map_or(&self.session, |viewer| viewer)
    }

    pub fn timed_mut(&mut self) -> &mut dyn Timeline {
        self.replay.as_mut().map_or(&mut self.session, |viewer| viewer)
    }
}

impl Default for Stage {
    fn default() -> Self {
        let rules = Rules::of(Mode::default());
        Self::new(Session::new(rules.clone(), Seed(0)), Plan::new(rules))
    }
}
