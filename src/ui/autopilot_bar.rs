//! The controls under a run that the autopilot has steered.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use tr::tr;

use crate::play::AutopilotSpeed;

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(file = "autopilot_bar.ui")]
    #[properties(wrapper_type = super::AutopilotBar)]
    pub struct AutopilotBar {
        /// From 0 to 1. The slider follows it.
        #[property(get, set)]
        speed: Cell<f64>,
        #[property(get, set)]
        speed_label: RefCell<String>,
    }

    templated_widget!(AutopilotBar, "CoilAutopilotBar", adw::Bin, |class| {
        class.bind_template_instance_callbacks();
    });

    #[glib::derived_properties]
    impl ObjectImpl for AutopilotBar {}
    impl WidgetImpl for AutopilotBar {}
    impl BinImpl for AutopilotBar {}
}

glib::wrapper! {
    pub struct AutopilotBar(ObjectSubclass<imp::AutopilotBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl AutopilotBar {
    pub fn update(&self, speed: AutopilotSpeed, steps_per_second: u32) {
        self.set_speed(speed.get());
        // Translators: steps a second. Keep it very short.
        self.set_speed_label(tr!("{steps}/s", steps = steps_per_second));
    }

    #[template_callback]
    fn on_slider_moved(&self, slider: &gtk::Scale) {
        if slider.value() != self.speed() {
            _ = self.activate_action("win.set-autopilot-speed", Some(&slider.value().into()));
        }
    }
}
