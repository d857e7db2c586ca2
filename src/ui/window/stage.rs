use crate::game::{Mode, Rules, Seed, Splits};
use crate::play::{Session, Timed, Viewer};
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
    pub replay: Option<Viewer>,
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

    pub fn timed(&self) -> &dyn Timed {
        self.replay.as_ref().map_or(&self.session, |viewer| viewer)
    }

    pub fn timed_mut(&mut self) -> &mut dyn Timed {
        self.replay.as_mut().map_or(&mut self.session, |viewer| viewer)
    }
}

impl Default for Stage {
    fn default() -> Self {
        let rules = Rules::of(Mode::default());
        Self::new(Session::new(rules.clone(), Seed(0)), Plan::new(rules))
    }
}
