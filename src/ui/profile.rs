//! The player's settings and scores, as the interface sees them.
//!
//! Changes show at once and are saved behind the scenes. All work on files goes
//! to one thread, in order, so saving never costs a frame and a read sees every
//! write before it.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::pin::Pin;
use std::sync::OnceLock;

use gtk::glib;
use gtk::glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::calendar;
use crate::game::{Position, Run};
use crate::paint::{Palette, Theme};
use crate::store::{Finished, Noted, Scores, Settings, Standing, Store};

mod imp {
    use super::*;

    #[derive(Debug, Default)]
    pub struct Profile {
        pub store: OnceCell<Store>,
        pub worker: RefCell<Option<glib::ThreadPool>>,
        pub settings: RefCell<Settings>,
        pub scores: RefCell<Scores>,
        /// While the file cannot be written, the scores here are the better ones.
        pub has_unsaved_scores: Cell<bool>,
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
        self.settings().theme.parse().unwrap_or_default()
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
        if let Some(scores) = self.ask(Store::scores).await
            && !self.imp().has_unsaved_scores.get()
        {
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
        let date = calendar::date();
        let finished = self.ask(move |store| {
            let Noted { value, notices } = store.finish(&run, &end, date);
            Noted { value: (value, run, end), notices }
        });
        let profile = self.clone();
        glib::spawn_future_local(async move {
            let Some((Finished { mut standing, scores }, run, end)) = finished.await else {
                return Standing::default();
            };
            profile.imp().has_unsaved_scores.set(scores.is_none());
            let scores = scores.unwrap_or_else(|| {
                let mut remembered = profile.scores().clone();
                if run.counts() {
                    standing = remembered.enter(&run, &end, date);
                }
                remembered
            });
            profile.set_scores(scores);
            standing
        })
    }

    /// Queues a job for the files and passes on its notices, whether or not the answer is awaited.
    pub fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Store) -> Noted<T> + Send + 'static,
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
            Some(noted.tell(|notice| profile.emit_by_name("notice", &[&notice.to_string()])))
        }))
    }

    /// As [`Profile::ask`], for a job that has no notices.
    pub fn fetch<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Answer<T> {
        self.ask(|store| Noted { value: job(store), notices: Vec::new() })
    }

    /// Waits for every queued job.
    pub fn finish_writing(&self) {
        self.imp().worker.take();
    }

    fn set_scores(&self, scores: Scores) {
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
