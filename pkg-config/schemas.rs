//! Regenerates the embedded provider schemas: `cargo run --example schemas`.
//!
//! It needs `micromamba` and `terraform` on the PATH. Providers come from conda-forge, whose packages are laid out as
//! a filesystem mirror.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use terraform::schema::Packer;
use terraform::versions::Version;

/// The newest release of each major that conda-forge has.
const PROVIDERS: &[(&str, &[&str])] = &[
    ("alekc/kubectl", &["2.1.3"]),
    ("hashicorp/aws", &["5.100.0", "6.46.0"]),
    ("hashicorp/azurerm", &["3.62.1", "4.74.0"]),
    ("hashicorp/google", &["4.84.0", "5.42.0", "6.49.2", "7.33.0"]),
    ("hashicorp/helm", &["2.17.0", "3.1.2"]),
    ("hashicorp/kubernetes", &["2.38.0", "3.1.0"]),
    ("hashicorp/local", &["2.9.0"]),
    ("hashicorp/null", &["3.3.0"]),
    ("hashicorp/random", &["3.9.0"]),
    ("hashicorp/time", &["0.14.0"]),
    ("hashicorp/tls", &["4.3.0"]),
];

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let scratch = std::env::temp_dir().join("preapply-schemas");
    let mut packer = Packer::default();
    let built_in = schema_of(&scratch.join("built-in"), r#"resource "terraform_data" "this" {}"#)?;
    packer
        .add(&built_in, run(Command::new("terraform").arg("version"))?.split_whitespace().find_map(Version::parse))?;
    for (source, versions) in PROVIDERS {
        let name = source.rsplit('/').next().unwrap_or(source);
        for version in *versions {
            eprintln!("{source} {version}");
            let folder = scratch.join(format!("{name}-{version}"));
            let package = format!("terraform-provider-{name}={version}");
            run(Command::new("micromamba")
                .args(["create", "-qy", "--no-deps", "-c", "conda-forge", &package, "-p"])
                .arg(&folder))?;
            // conda-forge files every provider under `hashicorp`, whoever wrote it.
            let json = schema_of(&folder, &format!(r#"provider "{name}" {{}}"#))?;
            packer.add(
                &json.replace(&format!("registry.terraform.io/hashicorp/{name}"), source),
                Version::parse(version),
            )?;
        }
    }
    let destination = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/terraform/schema/providers.bin");
    fs::write(destination, packer.finish()?)?;
    Ok(fs::remove_dir_all(scratch)?)
}

/// The schemas of what `configuration` uses, from the providers in the `plugins` of `folder`.
fn schema_of(folder: &Path, configuration: &str) -> Outcome<String> {
    fs::create_dir_all(folder.join("plugins"))?;
    fs::write(folder.join("main.tf"), configuration)?;
    run(Command::new("terraform").args(["init", "-plugin-dir=plugins"]).current_dir(folder))?;
    run(Command::new("terraform").args(["providers", "schema", "-json"]).current_dir(folder))
}

fn run(command: &mut Command) -> Outcome<String> {
    let output = command.env("CHECKPOINT_DISABLE", "1").stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
