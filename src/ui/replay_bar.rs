//! The controls under a replay.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::widgets;
use crate::play::{ReplayPlayer, ReplaySpeed, Timeline};

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate)]
    #[template(file = "replay_bar.ui")]
    pub struct ReplayBar {
        #[template_child]
        pub timeline: TemplateChild<gtk::Box>,
        #[template_child]
        pub steppers: TemplateChild<gtk::Box>,
        #[template_child]
        pub pause_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub seek: TemplateChild<gtk::Scale>,
        #[template_child]
        pub place: TemplateChild<gtk::Label>,
        #[template_child]
        pub speed: TemplateChild<gtk::DropDown>,
        /// Set while the bar follows the replay, when its changes are not the player's.
        pub following: Cell<bool>,
    }

    templated_widget!(ReplayBar, "CoilReplayBar", gtk::Box);

    impl ObjectImpl for ReplayBar {
        fn constructed(&self) {
            self.parent_constructed();
            let speeds = ReplaySpeed::ALL.map(|speed| match speed.factor() {
                ..0.5 => "¼×".to_owned(),
                ..1.0 => "½×".to_owned(),
                factor => format!("{factor}×"),
            });
            self.speed.set_model(Some(&gtk::StringList::from_iter(speeds)));
            // Time runs to the right in every language, as it does in media players.
            let steppers =
                [self.steppers.first_child(), self.steppers.last_child()].into_iter().flatten();
            let arrows = steppers.filter_map(|button| button.first_child());
            let parts = [
                self.timeline.get().upcast(),
                self.steppers.get().upcast(),
                self.seek.get().upcast(),
                self.place.get().upcast(),
            ];
            arrows.chain(parts).for_each(|widget| widget.set_direction(gtk::TextDirection::Ltr));
        }
    }

    impl WidgetImpl for ReplayBar {}
    impl BoxImpl for ReplayBar {}
}

glib::wrapper! {
    pub struct ReplayBar(ObjectSubclass<imp::ReplayBar>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ReplayBar {
    pub fn new(seek: impl Fn(u32) + 'static, set_speed: impl Fn(ReplaySpeed) + 'static) -> Self {
        let bar: Self = glib::Object::new();
        bar.imp().seek.connect_change_value(move |_, _, step| {
            seek(step.round() as u32);
            glib::Propagation::Stop
        });
        bar.imp().speed.connect_selected_notify(glib::clone!(
            #[weak]
            bar,
            move |speeds| {
                let speed = ReplaySpeed::ALL.get(speeds.selected() as usize);
                if let Some(&speed) = speed.filter(|_| !bar.imp().following.get()) {
                    set_speed(speed);
                }
            }
        ));
        bar
    }

    pub fn follow(&self, viewer: &ReplayPlayer) {
        let imp = self.imp();
        let (step, steps) = (viewer.position().steps(), viewer.playback().record().steps);
        imp.following.set(true);
        imp.speed.set_selected(viewer.speed().index() as u32);
        imp.following.set(false);
        let (value, upper) = (f64::from(step), f64::from(steps));
        let place = imp.seek.adjustment();
        if (place.value(), place.upper()) != (value, upper) {
            place.configure(value, 0.0, upper, 1.0, (upper / 10.0).ceil(), 0.0);
        }
        // A fixed width, or the seek bar would shift under the pointer.
        imp.place.set_width_chars(format!("{steps} / {steps}").len() as i32);
        widgets::show_text(&imp.place, &format!("{step} / {steps}"));
        widgets::show_pausing(&imp.pause_button, viewer.is_playing());
    }
}
