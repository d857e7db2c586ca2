//! The controls under a run that the autopilot has had a hand in.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use super::widgets;
use crate::game::Position;
use crate::play::AutopilotSpeed;

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate)]
    #[template(file = "autopilot_bar.ui")]
    pub struct AutopilotBar {
        #[template_child]
        pub haste: TemplateChild<gtk::Scale>,
        #[template_child]
        pub rate: TemplateChild<gtk::Label>,
    }

    templated_widget!(AutopilotBar, "CoilAutopilotBar", adw::Bin);
    impl ObjectImpl for AutopilotBar {}
    impl WidgetImpl for AutopilotBar {}
    impl BinImpl for AutopilotBar {}
}

glib::wrapper! {
    pub struct AutopilotBar(ObjectSubclass<imp::AutopilotBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl AutopilotBar {
    pub fn new(set_autopilot_speed: impl Fn(AutopilotSpeed) + 'static) -> Self {
        let bar: Self = glib::Object::new();
        bar.imp().haste.connect_value_changed(move |scale| {
            set_autopilot_speed(AutopilotSpeed::new(scale.value()))
        });
        bar
    }

    pub fn haste(&self) -> AutopilotSpeed {
        AutopilotSpeed::new(self.imp().haste.value())
    }

    /// Moves the slider so many notches faster, or slower.
    pub fn shift(&self, notches: i8) {
        let haste = self.imp().haste.adjustment();
        haste.set_value(haste.value() + f64::from(notches) * haste.step_increment());
    }

    pub fn follow(&self, position: &Position) {
        let steps = self.haste().step_time(position).as_secs_f64().recip().round();
        // Translators: steps a second. Keep it very short.
        widgets::show_text(&self.imp().rate, &tr!("{steps}/s", steps));
    }
}
