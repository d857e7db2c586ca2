use tr::tr;

use crate::APP_ID;

pub fn about() -> adw::AboutWindow {
    adw::AboutWindow::builder()
        .application_name("Coil")
        .application_icon(APP_ID)
        .version(env!("CARGO_PKG_VERSION"))
        .developer_name(tr!("The Coil contributors"))
        .license_type(gtk::License::MitX11)
        // Translators: your names, one to a line. A machine-translated catalog says so here.
        .translator_credits(tr!("translator-credits"))
        .build()
}
