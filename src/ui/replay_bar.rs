//! The controls under a replay.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;

use super::widgets;
use crate::play::ReplaySpeed;

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate, glib::Properties)]
    #[properties(wrapper_type = super::ReplayBar)]
    #[template(file = "replay_bar.ui")]
    pub struct ReplayBar {
        #[template_child]
        pub timeline: TemplateChild<gtk::Box>,
        #[template_child]
        pub step_buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub pause_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub seek_bar: TemplateChild<gtk::Scale>,
        #[template_child]
        pub step_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub speed_list: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub play_buttons: TemplateChild<gtk::Box>,
        /// The two places for those.
        #[template_child]
        pub in_row: TemplateChild<adw::Bin>,
        #[template_child]
        pub own_row: TemplateChild<adw::Bin>,
        /// The replay's place in [`ReplaySpeed::ALL`]. The list follows it.
        #[property(get, set)]
        speed_index: Cell<u32>,
    }

    templated_widget!(ReplayBar, "CoilReplayBar", gtk::Box, |class| {
        class.bind_template_instance_callbacks();
    });

    #[glib::derived_properties]
    impl ObjectImpl for ReplayBar {
        fn constructed(&self) {
            self.parent_constructed();
            let speeds = ReplaySpeed::ALL.map(|speed| match speed.factor() {
                ..0.5 => "¼×".to_owned(),
                ..1.0 => "½×".to_owned(),
                factor => format!("{factor}×"),
            });
            self.speed_list.set_model(Some(&gtk::StringList::from_iter(speeds)));
            // Time runs to the right in every language, as it does in media players.
            let step_buttons = [self.step_buttons.first_child(), self.step_buttons.last_child()]
                .into_iter()
                .flatten();
            let arrows = step_buttons.filter_map(|button| button.first_child());
            let parts = [
                self.timeline.get().upcast(),
                self.step_buttons.get().upcast(),
                self.seek_bar.get().upcast(),
                self.step_label.get().upcast(),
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

#[gtk::template_callbacks]
impl ReplayBar {
    pub fn update(&self, step: u32, steps: u32, speed: ReplaySpeed, is_paused: bool) {
        let (imp, upper) = (self.imp(), f64::from(steps));
        self.set_speed_index(speed.index() as u32);
        imp.seek_bar.adjustment().configure(
            step.into(),
            0.0,
            upper,
            1.0,
            (upper / 10.0).ceil(),
            0.0,
        );
        // A fixed width, or the seek bar would shift under the pointer.
        imp.step_label.set_width_chars(format!("{steps} / {steps}").len() as i32);
        imp.step_label.set_text(&format!("{step} / {steps}"));
        widgets::update_pause_button(&imp.pause_button, is_paused);
    }

    /// In a narrow window, the buttons with words on them get a row of their own.
    pub fn set_narrow(&self, is_narrow: bool) {
        let imp = self.imp();
        let (from, to) =
            if is_narrow { (&imp.in_row, &imp.own_row) } else { (&imp.own_row, &imp.in_row) };
        if to.child().is_none() {
            from.set_child(gtk::Widget::NONE);
            to.set_child(Some(&*imp.play_buttons));
            imp.own_row.set_visible(is_narrow);
        }
    }

    #[template_callback]
    fn on_seek(&self, _: gtk::ScrollType, step: f64) -> glib::Propagation {
        _ = self.activate_action("win.seek-replay", Some(&(step.round() as u32).into()));
        glib::Propagation::Stop
    }

    #[template_callback]
    fn on_speed_selected(&self) {
        let index = self.imp().speed_list.selected();
        if index != self.speed_index() {
            _ = self.activate_action("win.set-replay-speed", Some(&index.into()));
        }
    }
}
