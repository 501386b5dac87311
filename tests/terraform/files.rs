//! Which files make a module, and which roots a file stands for.

use options::{Dialect, Options};

use crate::{NOTHING, check_with, found, found_with, targeting};

#[test]
fn a_link_that_was_saved_as_text_is_called_that() {
    let report = check_with(&Options::default(), &[("main.tf", ""), ("terraform.tfvars", "../common.tfvars")]);
    assert!(report.diagnostics[0].message.contains("symbolic link"));
}

#[test]
fn a_tofu_file_replaces_its_twin_only_for_opentofu() {
    let files = [("main.tf", "locals { a = 1 }"), ("main.tofu", "locals { a = [][0] }")];
    assert_eq!(found(&files), NOTHING);
    assert_eq!(found(&files[1..]), ["error index-invalid main.tofu"]);
    assert_eq!(
        found_with(&Options { dialect: Some(Dialect::OpenTofu), ..Options::default() }, &files),
        ["error index-invalid main.tofu"]
    );
}

#[test]
fn a_downloaded_module_is_followed_unless_the_call_has_moved_on() {
    let call = |version| format!("module \"net\" {{\n source = \"acme/net/google\"\n version = \"{version}\"\n}}");
    let manifest = r#"{"Modules":[{"Key":"net","Source":"example.org/acme/net/google","Version":"1.2.0","Dir":".terraform/modules/net"}]}"#;
    let project = |main: &str| {
        found(&[
            ("main.tf", main),
            (".terraform/modules/modules.json", manifest),
            (".terraform/modules/net/main.tf", "variable \"a\" {}"),
        ])
    };
    assert_eq!(project(&call("~> 1.0")), ["error module-input-missing main.tf"]);
    assert_eq!(project(&call("~> 2.0")), NOTHING);
}

#[test]
fn a_file_stands_for_the_roots_that_use_it() {
    let files = [
        ("one/main.tf", "module \"m\" { source = \"../shared\" }\nlocals { a = [][0] }"),
        ("two/main.tf", "locals { a = [file(\"../values/app.yaml\")][1] }"),
        ("shared/main.tf", ""),
        ("values/app.yaml", ""),
    ];
    assert_eq!(found_with(&targeting("shared/main.tf"), &files), ["error index-invalid one/main.tf"]);
    assert_eq!(found_with(&targeting("shared/deleted.tf"), &files), ["error index-invalid one/main.tf"]);
    assert_eq!(found_with(&targeting("values/app.yaml"), &files), ["error index-invalid two/main.tf"]);
    assert_eq!(found_with(&targeting("README.md"), &files), NOTHING);
}
