//! The window, its dialogs and its input devices.
//!
//! This layer decides nothing. Signals become [`Event`](crate::app::Event)s for the `Dispatcher`,
//! which runs the state machine in [`app`](crate::app), and the window shows the view that results.
//! A widget that has a `foo.ui` beside its `foo.rs` keeps its layout there.

/// Registers an `imp` struct as a widget that is built from its template.
/// The last argument, if any, sets up the rest of the class.
macro_rules! templated_widget {
    ($name:ident, $type_name:literal, $parent:ty $(, |$class:ident| $set_up:block)?) => {
        #[glib::object_subclass]
        impl ObjectSubclass for $name {
            const NAME: &str = $type_name;
            type Type = super::$name;
            type ParentType = $parent;

            fn class_init(class: &mut Self::Class) {
                class.bind_template();
                $(let $class = class; $set_up)?
            }

            fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
                object.init_template();
            }
        }
    };
}

mod application;
mod autopilot_bar;
mod binding;
mod board;
mod dialogs;
mod dispatcher;
mod escape_bar;
mod flat_bin;
mod focus;
mod idle_inhibitor;
mod input;
mod loading_card;
mod menu_card;
mod pixel_grid;
mod prompt_box;
mod renderer;
mod replay_bar;
mod result_card;
mod single_instance;
mod sound;
mod task;
mod widgets;
mod window;

pub use application::run;
pub use input::gamepad;
pub use renderer::environment;
pub use sound::Speaker;
