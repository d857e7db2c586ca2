//! The controls under the escape from a last chance.

use adw::subclass::prelude::*;
use gtk::glib;

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate)]
    #[template(file = "escape_bar.ui")]
    pub struct EscapeBar;

    templated_widget!(EscapeBar, "CoilEscapeBar", adw::Bin);
    impl ObjectImpl for EscapeBar {}
    impl WidgetImpl for EscapeBar {}
    impl BinImpl for EscapeBar {}
}

glib::wrapper! {
    pub struct EscapeBar(ObjectSubclass<imp::EscapeBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
