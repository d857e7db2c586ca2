//! The window, its dialogs and its input devices.
//!
//! This layer is thin. Input becomes a `Control`, which goes to `play`; the
//! window then shows whatever `play` says, in one `refresh`. Files are read and
//! written on a worker thread, behind `Profile`. A widget that has a `foo.ui`
//! beside its `foo.rs` keeps its layout there.

/// Registers an `imp` struct as a widget that is built from its template.
/// The last argument, if any, is a function that sets up the rest of the class.
macro_rules! templated_widget {
    ($name:ident, $type_name:literal, $parent:ty $(, $set_up:expr)?) => {
        #[glib::object_subclass]
        impl ObjectSubclass for $name {
            const NAME: &str = $type_name;
            type Type = super::$name;
            type ParentType = $parent;

            fn class_init(class: &mut Self::Class) {
                $($set_up(class);)?
                class.bind_template();
            }

            fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
                object.init_template();
            }
        }
    };
}

mod application;
mod autopilot_bar;
pub mod board;
mod calendar;
mod describe;
mod dialogs;
mod flat_bin;
mod focus;
mod input;
mod notice_list;
mod plan;
mod profile;
mod prompt;
mod remarks;
mod renderer;
mod replay_bar;
mod result_card;
mod sound;
mod status_strip;
mod verdict;
mod widgets;
mod window;

pub use application::run;
pub use renderer::environment;
