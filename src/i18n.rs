//! Pointing gettext at Coil's catalogs, installed or not.

use std::path::PathBuf;
use std::{env, fs, io};

use directories::BaseDirs;
use gettextrs::LocaleCategory;

use crate::APP_ID;

const DOMAIN: &str = "coil";
const CATALOGS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogs.rs"));

/// Call before any thread starts. Whatever fails here leaves the program in English.
pub fn init() -> io::Result<()> {
    gettextrs::setlocale(LocaleCategory::LcAll, "");
    gettextrs::textdomain(DOMAIN)?;
    gettextrs::bind_textdomain_codeset(DOMAIN, "UTF-8")?;
    gettextrs::bindtextdomain(DOMAIN, installed_catalogs().map_or_else(unpack_catalogs, Ok)?)?;
    Ok(())
}

/// The locale folder of the prefix that this binary was installed in.
fn installed_catalogs() -> Option<PathBuf> {
    let share = env::current_exe().ok()?.parent()?.parent()?.join("share");
    share.join(format!("applications/{APP_ID}.desktop")).exists().then(|| share.join("locale"))
}

/// gettext reads only from disk, so an uninstalled binary puts the player's languages in the cache.
fn unpack_catalogs() -> io::Result<PathBuf> {
    let folder =
        BaseDirs::new().ok_or(io::ErrorKind::NotFound)?.cache_dir().join(DOMAIN).join("locale");
    let wanted = glib::language_names();
    let is_wanted = |language| wanted.iter().any(|name| name == language);
    for (language, catalog) in CATALOGS.iter().filter(|(language, _)| is_wanted(language)) {
        let messages = folder.join(language).join("LC_MESSAGES");
        let path = messages.join(DOMAIN).with_extension("mo");
        if !fs::read(&path).is_ok_and(|present| present == *catalog) {
            fs::create_dir_all(messages)?;
            glib::file_set_contents(path, catalog).map_err(io::Error::other)?;
        }
    }
    Ok(folder)
}
