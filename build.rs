//! Compiles what the binary carries inside it, so that it runs uninstalled:
//! the resource bundle, and a catalog for each language in `po/LINGUAS`.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    glib_build_tools::compile_resources(
        &["data"],
        "data/resources.gresource.xml",
        "coil.gresource",
    );
    compile_catalogs()
}

fn compile_catalogs() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=po");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let linguas = fs::read_to_string("po/LINGUAS")?;
    let mut table = String::new();
    for language in
        linguas.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
    {
        let (source, catalog) = (format!("po/{language}.po"), out.join(format!("{language}.mo")));
        let status = Command::new("msgfmt").arg("-o").arg(&catalog).arg(&source).status();
        if !status.map_err(|error| format!("cannot run msgfmt, from gettext: {error}"))?.success() {
            return Err(format!("msgfmt rejected {source}").into());
        }
        writeln!(table, "({language:?}, include_bytes!({catalog:?})),")?;
    }
    Ok(fs::write(out.join("catalogs.rs"), format!("&[{table}]"))?)
}
