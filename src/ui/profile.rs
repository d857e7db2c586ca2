//! The player's settings and scores, as the interface sees them.
//!
//! Changes show at once and are saved behind the scenes. All work on files goes
//! to one thread, in order, so saving never costs a frame and a read sees every
//! write before it.

use std::cell::{OnceCell, Ref, RefCell};
use std::pin::Pin;
use std::sync::{Arc, OnceLock};

use gtk::glib;
use gtk::glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::calendar;
use crate::game::{Position, Run};
use crate::paint::Palette;
use crate::store::{Recorded, Scores, Settings, Standing, Store, WithNotices};
use crate::theme::Theme;

#[derive(Debug)]
struct Ended {
    run: Run,
    end: Position,
    date: u64,
}

mod imp {
    use super::*;

    #[derive(Debug, Default)]
    pub struct Profile {
        pub store: OnceCell<Store>,
        pub worker: RefCell<Option<glib::ThreadPool>>,
        pub settings: RefCell<Settings>,
        pub scores: RefCell<Scores>,
        /// The high scores that the file has yet to take, oldest first.
        pub(super) unsaved: RefCell<Vec<Arc<Ended>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Profile {
        const NAME: &str = "CoilProfile";
        type Type = super::Profile;
    }

    impl ObjectImpl for Profile {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<[Signal; 2]> = OnceLock::new();
            SIGNALS.get_or_init(|| {
                [
                    Signal::builder("changed").build(),
                    Signal::builder("notice").param_types([String::static_type()]).build(),
                ]
            })
        }
    }
}

glib::wrapper! {
    pub struct Profile(ObjectSubclass<imp::Profile>);
}

impl Profile {
    /// Touches no file until it is asked to.
    pub fn new(store: Store) -> Self {
        let profile: Self = glib::Object::new();
        profile.imp().store.get_or_init(|| store);
        profile.imp().worker.replace(glib::ThreadPool::shared(Some(1)).ok());
        profile
    }

    /// After any change to the settings or the scores.
    pub fn connect_changed(&self, changed: impl Fn(&Self) + 'static) -> glib::SignalHandlerId {
        self.connect_closure(
            "changed",
            false,
            glib::closure_local!(move |profile: &Self| changed(profile)),
        )
    }

    /// With something about the files that the player must be told.
    pub fn connect_notice(&self, notice: impl Fn(&str) + 'static) -> glib::SignalHandlerId {
        self.connect_closure(
            "notice",
            false,
            glib::closure_local!(move |_: &Self, text: &str| notice(text)),
        )
    }

    pub fn settings(&self) -> Ref<'_, Settings> {
        self.imp().settings.borrow()
    }

    pub fn scores(&self) -> Ref<'_, Scores> {
        self.imp().scores.borrow()
    }

    pub fn theme(&self) -> Theme {
        self.settings().theme
    }

    pub fn palette(&self) -> &'static Palette {
        palette_of(self.theme())
    }

    pub async fn load_settings(&self) {
        if let Some(settings) = self.ask(Store::settings).await {
            self.imp().settings.replace(settings);
            self.emit_by_name::<()>("changed", &[]);
        }
    }

    pub async fn load_scores(&self) {
        if let Some(scores) = self.ask(Store::scores).await {
            self.set_scores(scores);
        }
    }

    /// Makes the change here, and again on the file, where another process may have made others.
    pub fn change(&self, change: impl Fn(&mut Settings) + Send + 'static) {
        let before = self.settings().clone();
        change(&mut self.imp().settings.borrow_mut());
        if *self.settings() != before {
            self.ask(move |store| store.update_settings(change));
            self.emit_by_name::<()>("changed", &[]);
        }
    }

    /// Saves the run that is on screen.
    pub fn save(&self, run: Run) {
        self.ask(move |store| store.save_run(&run));
    }

    /// Enters a run that has ended or been abandoned.
    pub fn finish(&self, run: Run, end: Position) -> glib::JoinHandle<Standing> {
        self.retry_unsaved();
        let ended = Arc::new(Ended { run, end, date: calendar::date() });
        let (queued, profile) = (Arc::clone(&ended), self.clone());
        let finished =
            self.ask(move |store| store.record_run(&queued.run, &queued.end, queued.date));
        glib::spawn_future_local(async move {
            match finished.await {
                Some(Recorded { standing, scores: Some(scores) }) => {
                    profile.set_scores(scores);
                    standing
                }
                _ if ended.run.counts() => profile.remember(ended),
                _ => Standing::default(),
            }
        })
    }

    /// Offers the file the scores that it could not take before.
    pub fn retry_unsaved(&self) {
        let unsaved = self.imp().unsaved.borrow().clone();
        if unsaved.is_empty() {
            return;
        }
        // The player has been told of the trouble already.
        let saved = self.fetch(|store| {
            let enters = |it: &Arc<Ended>| store.retry_record(&it.run, &it.end, it.date).value;
            unsaved.into_iter().take_while(enters).map(|it| it.run.id).collect::<Vec<_>>()
        });
        let profile = self.clone();
        glib::spawn_future_local(async move {
            let saved = saved.await.unwrap_or_default();
            profile.imp().unsaved.borrow_mut().retain(|ended| !saved.contains(&ended.run.id));
        });
    }

    /// Enters a run here alone.
    fn remember(&self, ended: Arc<Ended>) -> Standing {
        let mut scores = self.scores().clone();
        let standing = scores.record(&ended.run, &ended.end, ended.date);
        if scores != *self.scores() {
            self.imp().unsaved.borrow_mut().push(ended);
            self.set_scores(scores);
        }
        standing
    }

    /// Queues a job for the files and passes on its notices, whether or not the answer is awaited.
    pub fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Store) -> WithNotices<T> + Send + 'static,
    ) -> Answer<T> {
        let imp = self.imp();
        let queued = imp
            .worker
            .borrow()
            .as_ref()
            .zip(imp.store.get().cloned())
            .and_then(|(worker, store)| worker.push_future(move || job(&store)).ok());
        let profile = self.clone();
        Answer(glib::spawn_future_local(async move {
            let noted = queued?.await.ok()?;
            for notice in noted.notices {
                profile.emit_by_name::<()>("notice", &[&notice.to_string()]);
            }
            Some(noted.value)
        }))
    }

    /// As [`Profile::ask`], for a job that has no notices.
    pub fn fetch<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Answer<T> {
        self.ask(|store| WithNotices { value: job(store), notices: Vec::new() })
    }

    /// Waits for every queued job.
    pub fn finish_writing(&self) {
        self.imp().worker.take();
    }

    fn set_scores(&self, mut scores: Scores) {
        for ended in self.imp().unsaved.borrow().iter() {
            scores.record(&ended.run, &ended.end, ended.date);
        }
        self.imp().scores.replace(scores);
        self.emit_by_name::<()>("changed", &[]);
    }
}

/// A theme's colours on this desktop.
pub fn palette_of(theme: Theme) -> &'static Palette {
    let style = adw::StyleManager::default();
    theme.palette(style.is_dark(), style.is_high_contrast())
}

/// What a job returned, unless the program is closing.
#[derive(Debug)]
pub struct Answer<T>(glib::JoinHandle<Option<T>>);

impl<T: 'static> IntoFuture for Answer<T> {
    type Output = Option<T>;
    type IntoFuture = Pin<Box<dyn Future<Output = Option<T>>>>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async { self.0.await.ok().flatten() })
    }
}
