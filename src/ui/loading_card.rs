//! The card over the board while a long replay or saved run loads.

use adw::subclass::prelude::*;
use gtk::glib;

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate)]
    #[template(file = "loading_card.ui")]
    pub struct LoadingCard {
        #[template_child]
        pub progress: TemplateChild<gtk::ProgressBar>,
        #[template_child]
        pub cancel: TemplateChild<gtk::Button>,
    }

    templated_widget!(LoadingCard, "CoilLoadingCard", gtk::Box);
    impl ObjectImpl for LoadingCard {}
    impl WidgetImpl for LoadingCard {}
    impl BoxImpl for LoadingCard {}
}

glib::wrapper! {
    pub struct LoadingCard(ObjectSubclass<imp::LoadingCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl LoadingCard {
    pub fn set_fraction(&self, done: f64) {
        self.imp().progress.set_fraction(done);
    }

    pub fn default_button(&self) -> &gtk::Button {
        &self.imp().cancel
    }
}
