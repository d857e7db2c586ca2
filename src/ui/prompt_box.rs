//! The widget that shows a [`Prompt`] over the board.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::glib;
use gtk::pango::EllipsizeMode;
use tr::tr;

use super::input::keymap::Keymap;
use super::widgets;
use crate::app::{Control, Device, LegendRow, Placement, Prompt, PromptDetail};
use crate::paint::{Palette, Sample};

const SNAKE_CELL: i32 = 14;

mod imp {
    use super::*;

    #[derive(Debug, Default, gtk::CompositeTemplate)]
    #[template(file = "prompt_box.ui")]
    pub struct PromptBox {
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub detail: TemplateChild<gtk::Label>,
        #[template_child]
        pub legend: TemplateChild<adw::Bin>,
        #[template_child]
        pub daily: TemplateChild<adw::Bin>,
    }

    templated_widget!(PromptBox, "CoilPromptBox", gtk::Box);
    impl ObjectImpl for PromptBox {}
    impl WidgetImpl for PromptBox {}
    impl BoxImpl for PromptBox {}
}

glib::wrapper! {
    pub struct PromptBox(ObjectSubclass<imp::PromptBox>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PromptBox {
    pub fn set_prompt(&self, prompt: Option<&Prompt>, keymap: &Keymap, palette: &Palette) {
        let imp = self.imp();
        self.set_visible(prompt.is_some());
        let Some(prompt) = prompt else { return };
        let keys = |player| Control::steering(player).map(|it| keymap.label(it, &self.display()));
        let detail = match &prompt.detail {
            PromptDetail::Text(text) => text.clone(),
            PromptDetail::SteeringKeys => {
                let [first, second] = [0, 1].map(|player| keys(player).join(" "));
                // Translators: two sets of four keys, such as the arrows and W A S D.
                tr!("Steer with {first} or {second}", first, second)
            }
        };
        widgets::set_text_or_hide(&imp.title, &prompt.title);
        widgets::set_text_or_hide(&imp.detail, &detail);
        imp.daily.set_visible(prompt.daily.is_some());
        imp.daily.set_child(prompt.daily.as_ref().map(widgets::daily_info).as_ref());
        imp.legend.set_visible(!prompt.legend.is_empty());
        imp.legend.set_child(Some(&legend(&prompt.legend, keys, palette)));
        if prompt.is_countdown {
            self.add_css_class("countdown");
        } else {
            self.remove_css_class("countdown");
        }
        self.set_valign(match prompt.placement {
            Placement::Top => gtk::Align::Start,
            Placement::Middle => gtk::Align::Center,
            Placement::Bottom | Placement::Below => gtk::Align::End,
        });
        // In GTK 4.8, a new alignment alone does not have the overlay place it again.
        self.queue_resize();
    }
}

fn legend(rows: &[LegendRow], keys: impl Fn(usize) -> [String; 4], palette: &Palette) -> gtk::Grid {
    let grid = gtk::Grid::builder().row_spacing(4).column_spacing(8).margin_top(6).build();
    for (snake, row) in rows.iter().enumerate() {
        let name =
            widgets::label(&row.name, []).xalign(0.0).ellipsize(EllipsizeMode::Middle).build();
        grid.attach(
            &widgets::sample(Sample::Snake(snake), palette, SNAKE_CELL),
            0,
            snake as i32,
            1,
            1,
        );
        grid.attach(&name, 1, snake as i32, 1, 1);
        let device: gtk::Widget = match row.device {
            Device::Keys(set) => widgets::key_caps(keys(set)).upcast(),
            Device::Pad(pad) => {
                widgets::label(tr!("Pad {number}", number = pad + 1), []).build().upcast()
            }
        };
        grid.attach(&device, 2, snake as i32, 1, 1);
        let tick = gtk::Image::builder()
            .icon_name("object-select-symbolic")
            .css_classes(["success"])
            .build();
        // Translators: about a player who has joined a match.
        widgets::set_name(&tick, &if row.has_joined { tr!("Ready") } else { tr!("Waiting") });
        tick.set_opacity(row.has_joined.into());
        grid.attach(&tick, 3, snake as i32, 1, 1);
    }
    grid
}
