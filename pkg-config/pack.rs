//! Writes a pack into knowledge/packs from its description, which docs/packs.md explains, or shows what one holds.
//!
//!     cargo run -p preapply-knowledge --example pack -- write NAME < description.json
//!     cargo run -p preapply-knowledge --example pack -- base NAME BASE
//!     cargo run -p preapply-knowledge --example pack -- show NAME [ENTRY]
//!     cargo run -p preapply-knowledge --example pack -- dump NAME

use std::error::Error;
use std::path::Path;
use std::{fs, io};

use knowledge::Description;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let open = |name| knowledge::shipped(name).ok_or_else(|| knowledge::take_damage().unwrap_or("no such pack".into()));
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["write", name] => {
            let description: Description = serde_json::from_str(&io::read_to_string(io::stdin())?)?;
            write(name, &description.to_pack()?)?;
        }
        ["base", name, base] => write(name, &open(name)?.based_on(&open(base)?, base)?)?,
        ["show", name] => open(name)?.names("").for_each(|name| println!("{name}")),
        ["show", name, entry] => {
            println!("{:#}", open(name)?.entry::<serde_json::Value>(entry).ok_or("no such entry")?)
        }
        ["dump", name] => {
            let pack = open(name)?;
            let entries = pack.all_names().map(|name| (name, pack.entry::<serde_json::Value>(name)));
            println!("{}", serde_json::Value::from_iter(entries));
        }
        _ => return Err("usage: pack write NAME < DESCRIPTION | base NAME BASE | show NAME [ENTRY] | dump NAME".into()),
    }
    Ok(())
}

fn write(name: &str, text: &str) -> io::Result<()> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../knowledge/packs/{name}.pack"));
    file.parent().map(fs::create_dir_all).transpose()?;
    fs::write(file, text)
}
