//! About Coil. The pages of libadwaita 1.2's own window warn and can crash when it is resized.

use gtk::prelude::*;
use tr::tr;

use crate::APP_ID;
use crate::ui::widgets;

pub fn about() -> adw::Window {
    // Translators: your names, one to a line. A machine-translated catalog says so here.
    let translators = Some(tr!("translator-credits")).filter(|names| names != "translator-credits");
    let lines = [tr!("The Coil contributors"), tr!("Free software under the MIT licence")];
    let credits =
        widgets::paragraph(&lines.into_iter().chain(translators).collect::<Vec<_>>().join("\n"))
            .justify(gtk::Justification::Center)
            .build();
    let page = adw::StatusPage::builder()
        .icon_name(APP_ID)
        .title("Coil")
        .description(env!("CARGO_PKG_VERSION"))
        .child(&credits)
        .build();
    let dialog = widgets::dialog(&tr!("About Coil"), &page);
    dialog.set_default_size(360, 480);
    dialog
}
