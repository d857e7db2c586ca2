//! The choice of GTK's renderer, and what each one shows.

use crate::harness::{CROWDED, Coil, Desktop};

fn has_loaded_gl(coil: &Coil) -> bool {
    ["swrast", "gallium"].iter().any(|driver| coil.process_file("maps").contains(driver))
}

#[test]
fn emulated_gl_gives_way_to_cairo_even_beside_a_graphics_device() {
    let mut desktop = Desktop::new();
    desktop.preload("window/render_node.c");
    desktop.write("dri/renderD128", "");
    let coil = desktop.launch(CROWDED);
    // This file has the environment that the program was started with, or started again.
    assert!(coil.process_file("environ").contains("GSK_RENDERER=cairo"));
    assert!(!has_loaded_gl(&coil));
    coil.keys("Right");
    coil.expect_counters(1, 1);
}

#[test]
fn the_gl_renderer_can_be_chosen_and_shows_the_same_board() {
    const SIDE: usize = 1400;
    let [cairo, gl] = ["cairo", "gl"].map(|renderer| {
        let mut desktop = Desktop::with_screen(&format!("{SIDE}x{SIDE}"));
        desktop.set_env("GSK_RENDERER", renderer);
        desktop.set_env("GDK_SCALE", "2");
        let coil = desktop.launch("--size 21x17 --foods 60 --speed step --seed 1");
        assert!(renderer == "cairo" || has_loaded_gl(&coil));
        desktop.resize((1300, 1200));
        coil.keys("Right Right Up Up Left");
        coil.expect_board("column 12, row 7");
        let screen = desktop.still_screen();
        // The file ends with the pixels. The header bar and the window's frame are left out.
        let rows = screen.rchunks(4 * SIDE).take(SIDE - 120).skip(SIDE - 1180);
        rows.flat_map(|row| &row[4 * 20..4 * 1280]).copied().collect::<Vec<_>>()
    });
    let colours = |pixels: &[u8]| pixels.chunks(4).map(|it| it[..3].to_vec()).collect::<Vec<_>>();
    let (cairo, gl) = (colours(&cairo), colours(&gl));
    assert!(cairo.iter().collect::<std::collections::HashSet<_>>().len() > 100);
    assert_eq!(cairo.iter().zip(&gl).filter(|(a, b)| a != b).count(), 0);
}
