//! Runs the application's state machine on the main loop.
//!
//! Widgets call [`Dispatcher::dispatch`] with events. It carries out the effects that need
//! no widget (jobs, timeouts, sound), and passes the view and the others on as signals.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, SystemTime};

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::sound::Speaker;
use super::{task, widgets};
use crate::app::{Effect, Event, RequestId, State, WindowEffect};
use crate::game::LocalTime;
use crate::paint::Palette;
use crate::play::Time;
use crate::store::{self, Check, Job, Reply, Settings, SettingsChange, Store, WithNotices};
use crate::terminal;

/// Often enough for a progress bar, and seldom enough to leave the processor to the work.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

pub fn monotonic_time() -> Time {
    Time::from_micros(glib::monotonic_time().unsigned_abs())
}

fn local_time() -> LocalTime {
    let offset = glib::DateTime::now_local().map_or(0, |now| now.utc_offset().as_seconds());
    LocalTime { date: store::unix_time(SystemTime::now()), utc_offset: offset as i32 }
}

#[derive(Clone, Debug, glib::Boxed)]
#[boxed_type(name = "CoilWindowEffect")]
struct BoxedEffect(WindowEffect);

mod imp {
    use super::*;

    #[derive(Debug, Default)]
    pub struct Dispatcher {
        pub state: OnceCell<RefCell<State>>,
        /// One thread, so that a read sees every write before it. `None` once closed.
        pub worker: RefCell<Option<(glib::ThreadPool, Store)>>,
        /// The checks that are running. Closing the channel of its progress stops one.
        pub checks: RefCell<HashMap<RequestId, async_channel::Receiver<f64>>>,
        /// Showing a view can make a widget send an event, which then waits here.
        pub queue: RefCell<VecDeque<Event>>,
        pub is_dispatching: Cell<bool>,
        pub timeout: RefCell<Option<glib::SourceId>>,
        pub speaker: Speaker,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Dispatcher {
        const NAME: &str = "CoilDispatcher";
        type Type = super::Dispatcher;
    }

    impl ObjectImpl for Dispatcher {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> = LazyLock::new(|| {
                let effect = Signal::builder("effect").param_types([BoxedEffect::static_type()]);
                [Signal::builder("updated").build(), effect.build()]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct Dispatcher(ObjectSubclass<imp::Dispatcher>);
}

impl Dispatcher {
    pub fn new(store: Store) -> Self {
        let dispatcher: Self = glib::Object::new();
        let thread = glib::ThreadPool::shared(Some(1)).expect("only an exclusive pool can fail");
        dispatcher.imp().worker.replace(Some((thread, store)));
        dispatcher
    }

    /// Updates the state, has the view shown, and carries out the effects.
    pub fn dispatch(&self, event: Event) {
        let imp = self.imp();
        imp.queue.borrow_mut().push_back(event);
        if imp.is_dispatching.replace(true) {
            return;
        }
        while let Some(event) = self.next_event() {
            let effects = self.state().borrow_mut().update(event, local_time(), &monotonic_time);
            self.emit_by_name::<()>("updated", &[]);
            effects.into_iter().for_each(|effect| self.run_effect(effect));
        }
        imp.is_dispatching.set(false);
    }

    pub fn change_settings(&self, change: SettingsChange) {
        self.dispatch(Event::ChangeSettings(change));
    }

    /// Copies something out of the state, so that no borrow is held while widgets change.
    pub fn read<T>(&self, read: impl FnOnce(&State) -> T) -> T {
        read(&self.state().borrow())
    }

    pub fn settings(&self) -> Arc<Settings> {
        self.read(|state| Arc::clone(state.settings()))
    }

    /// The colours of the theme, with the current player's snake and food.
    pub fn palette(&self) -> Palette {
        widgets::palette(self.settings().theme).with(self.read(State::own_appearance))
    }

    /// After every event.
    pub fn connect_updated(&self, f: impl Fn(&Self) + 'static) -> glib::SignalHandlerId {
        self.connect_closure("updated", false, glib::closure_local!(move |this: &Self| f(this)))
    }

    pub fn connect_effect(&self, f: impl Fn(WindowEffect) + 'static) -> glib::SignalHandlerId {
        let closure = glib::closure_local!(move |_: &Self, effect: BoxedEffect| f(effect.0));
        self.connect_closure("effect", false, closure)
    }

    /// Queues `call` on the worker thread at once. The result is `None` after [`Self::close`].
    pub fn with_store<T: Send + 'static, F: FnOnce(&Store) -> WithNotices<T> + Send + 'static>(
        &self,
        call: F,
    ) -> impl Future<Output = Option<T>> + use<T, F> {
        let queued = self.imp().worker.borrow().as_ref().and_then(|(thread, store)| {
            let store = store.clone();
            thread.push_future(move || call(&store)).ok()
        });
        let dispatcher = self.clone();
        async move {
            let WithNotices { value, notices } = queued?.await.ok()?;
            if !notices.is_empty() {
                dispatcher.dispatch(Event::Notices(notices));
            }
            Some(value)
        }
    }

    /// For reads that must not hold up the worker thread. `None` after [`Self::close`].
    pub fn store(&self) -> Option<Store> {
        self.imp().worker.borrow().as_ref().map(|(_, store)| store.clone())
    }

    /// Stops the checks, and waits until all that is queued has been written. Later events are ignored.
    pub fn close(&self) {
        self.imp().checks.take().values().for_each(|progress| _ = progress.close());
        self.imp().worker.take();
    }

    fn state(&self) -> &RefCell<State> {
        self.imp().state.get_or_init(|| RefCell::new(State::new(rand::random())))
    }

    fn next_event(&self) -> Option<Event> {
        self.imp().queue.borrow_mut().pop_front().filter(|_| self.imp().worker.borrow().is_some())
    }

    fn run_effect(&self, effect: Effect) {
        match effect {
            Effect::RunJob(request, _, Job::Check(check)) => self.run_check(request, check),
            Effect::RunJob(request, player, job) => {
                self.send_reply(request, self.with_store(move |store| job.run(&store.of(player))));
            }
            Effect::CancelJob(request) => self.stop_check(request),
            Effect::SetTimeout(due) => self.set_timeout(due),
            Effect::PlaySound(sound) => self.imp().speaker.play(sound),
            Effect::KeepAudioOpen(is_open) => self.imp().speaker.keep_open(is_open),
            Effect::PrintError(error) => terminal::print_error(error),
            Effect::Window(effect) => self.emit_by_name("effect", &[&BoxedEffect(effect)]),
        }
    }

    fn run_check(&self, request: RequestId, check: Check) {
        let (progress, reply) = task::spawn(|report| check.run(report));
        self.imp().checks.borrow_mut().insert(request, progress.clone());
        self.send_reply(request, reply);
        let dispatcher = self.clone();
        glib::spawn_future_local(async move {
            while let Ok(done) = progress.recv().await {
                dispatcher.dispatch(Event::Progress(request, done));
                glib::timeout_future(PROGRESS_INTERVAL).await;
            }
            dispatcher.stop_check(request);
        });
    }

    fn stop_check(&self, request: RequestId) {
        self.imp().checks.borrow_mut().remove(&request).inspect(|progress| _ = progress.close());
    }

    fn send_reply(&self, request: RequestId, reply: impl Future<Output = Option<Reply>> + 'static) {
        let dispatcher = self.clone();
        glib::spawn_future_local(async move {
            dispatcher.dispatch(Event::Reply(request, reply.await.unwrap_or(Reply::Done)));
        });
    }

    fn set_timeout(&self, due: Option<Time>) {
        self.imp().timeout.take().into_iter().for_each(glib::SourceId::remove);
        let Some(due) = due else { return };
        // GLib counts whole milliseconds, and waking early would be waking for nothing.
        let millis = due.saturating_sub(monotonic_time()).as_micros().div_ceil(1000);
        let on_timeout = glib::clone!(
            #[weak(rename_to = dispatcher)]
            self,
            move || {
                dispatcher.imp().timeout.take();
                dispatcher.dispatch(Event::Timeout);
            }
        );
        let source = glib::timeout_add_local_once(Duration::from_millis(millis as u64), on_timeout);
        self.imp().timeout.replace(Some(source));
    }
}
