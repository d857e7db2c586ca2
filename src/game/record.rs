use super::{Direction, Game, PlayerName, Rules, Seed, named_enum};

/// A few milliseconds of replaying.
const STEPS_PER_REPORT: u32 = 1 << 16;

/// One change of heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The number of steps taken before it.
    pub step: u32,
    pub snake: u8,
    pub direction: Direction,
}

/// Why a record cannot have come from a real run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// Out of order, after the last step, or not a legal turn for its snake.
    ImpossibleTurn(Turn),
    /// The game was over after this many steps, and the record goes on.
    OutlastsGame(u32),
}

named_enum! {
    /// The help that the first snake has, from least to most.
    /// The names are the values of `assisted` in files.
    #[derive(Default)]
    Assistance {
        #[default]
        None = "false",
        /// The player steers, and sees the autopilot's route or its ghost.
        Hinting = "hint",
        /// The player has rewound, or has taken over a replay.
        Practice = "practice",
        Steering = "true",
    }
}

/// A whole run: its rules, its seed and every snake's turns, a bot's too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub rules: Rules,
    pub seed: Seed,
    pub steps: u32,
    /// Ordered by step, then by snake.
    pub turns: Vec<Turn>,
    /// The most help that the player had. With any, the run does not count.
    pub assistance: Assistance,
    /// Who played it. Only a replay that was saved for sharing says so.
    pub player: Option<PlayerName>,
}

impl Record {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        Self {
            rules,
            seed,
            steps: 0,
            turns: Vec::new(),
            assistance: Assistance::None,
            player: None,
        }
    }

    pub fn is_assisted(&self) -> bool {
        self.assistance != Assistance::None
    }

    pub fn add_assistance(&mut self, assistance: Assistance) {
        self.assistance = self.assistance.max(assistance);
    }

    /// The game before its first step.
    pub fn start(&self) -> Game {
        Game::new(self.rules.clone(), self.seed)
    }

    /// Records the pending turns of `game`, and steps it.
    pub fn step(&mut self, game: &mut Game) {
        for (index, snake) in game.position().snakes().iter().enumerate() {
            let direction = snake.next_heading;
            if direction != snake.heading() {
                self.turns.push(Turn { step: self.steps, snake: index as u8, direction });
            }
        }
        game.step();
        self.steps = game.position().steps();
    }

    /// The turns that are made after this many steps, or later.
    pub fn turns_from(&self, step: u32) -> &[Turn] {
        &self.turns[self.turns.partition_point(|turn| turn.step < step)..]
    }

    /// Leaves out all but the first so many steps.
    pub fn truncate(&mut self, steps: u32) {
        self.turns.truncate(self.turns.len() - self.turns_from(steps).len());
        self.steps = self.steps.min(steps);
    }

    /// Plays the record through, and returns the game as it ends.
    pub fn replay(&self) -> Result<Game, RecordError> {
        self.replay_with(|_| {})
    }

    /// As [`Record::replay`], calling `on_step` at the start and after each step.
    pub fn replay_with(&self, mut on_step: impl FnMut(&Game)) -> Result<Game, RecordError> {
        let on_step = |game: &Game| {
            on_step(game);
            Ok(())
        };
        self.try_replay(on_step, |_| Ok(()))
    }

    /// As [`Record::replay_with`], for a record of any length. `progress` receives the
    /// fraction done every few milliseconds, and an error from either callback stops the work.
    pub fn try_replay<E: From<RecordError>>(
        &self,
        mut on_step: impl FnMut(&Game) -> Result<(), E>,
        mut progress: impl FnMut(f64) -> Result<(), E>,
    ) -> Result<Game, E> {
        let mut game = self.start();
        let mut turns = &self.turns[..];
        on_step(&game)?;
        for step in 0..self.steps {
            if game.position().outcome().is_some() {
                return Err(RecordError::OutlastsGame(step).into());
            }
            if step > 0 && step.is_multiple_of(STEPS_PER_REPORT) {
                progress(f64::from(step) / f64::from(self.steps))?;
            }
            step_with_turns(&mut game, &mut turns)?;
            on_step(&game)?;
        }
        turns.first().map_or(Ok(game), |&turn| Err(RecordError::ImpossibleTurn(turn).into()))
    }
}

/// Takes one step with the turns that are due, which it drops from the front of `turns`.
#[inline]
pub(super) fn step_with_turns(game: &mut Game, turns: &mut &[Turn]) -> Result<(), RecordError> {
    let mut last_snake = None;
    while let Some((&turn, later)) = turns.split_first()
        && turn.step == game.position().steps()
    {
        if last_snake >= Some(turn.snake) || !game.steer(turn.snake.into(), turn.direction) {
            return Err(RecordError::ImpossibleTurn(turn));
        }
        (last_snake, *turns) = (Some(turn.snake), later);
    }
    game.step();
    Ok(())
}
