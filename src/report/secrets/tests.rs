use syntax::{MemoryFileSystem, Sources};

use super::declared::Declared;
use super::scan::Scan;

fn hidden(path: &str, text: &str) -> Vec<String> {
    let file = Sources::new(MemoryFileSystem::default()).add(path, text);
    let mut declared = Declared::default();
    declared.add("dsn");
    Scan::whole(&file, &declared, false).literals.into_iter().map(|bytes| text[bytes].to_string()).collect()
}

#[test]
fn finds_the_secret_and_nothing_else() {
    let files = [
        ("a.tf", "user = \"me\"\npassword = \"s3\" # why\nport = \"1\""),
        ("a.tf", "a = sensitive(\"s3\")\nb = nonsensitive(\"web\")"),
        ("a.tf", "x = { token = \"s3\", name = \"web\" }"),
        ("a.tf", "password = \"s3\nname = \"web\""),
        ("a.tf", "password = var.on ? base64encode(\"s3\") : null"),
        ("a.tf", "secrets = {\n  \"db\" = \"s3\"\n}\nname = \"web\""),
        ("a.tf", "private_key = <<-EOT\r\n  s3\r\nEOT\r\nname = \"web\""),
        ("a.tf", "variable \"db_password\" {\n  default = \"s3\"\n}\nvariable \"a\" {\n  default = \"b\"\n}"),
        ("a.tf", "set {\n  name = \"auth.password\"\n  value = \"s3\"\n}\nset {\n  value = \"b\"\n}"),
        ("a.tf", "resource \"kubernetes_secret\" \"a\" {\n  type = \"Opaque\"\n  data = { a = \"s3\" }\n}"),
        ("a.tf", "values = [<<EOT\nauth:\n  password: s3\n  user: me\nEOT\n]"),
        ("a.tf", "url = \"postgres://me:s3@db:5432/a\""),
        ("a.tf", "password = lookup(var.passwords, \"db\", \"s3\")"),
        ("a.tf", "password = coalesce(var.word, \"s3\")"),
        ("a.tf", "password = jsondecode(local.text)[\"db\"][\"word\"] != null ? [\"s3\"] : null"),
        ("a.tfvars", "password = s3\nname = \"web\""),
        ("a.json", r#"{"password":"s3","name":"web"}"#),
        ("a.yml", "- api_key: s3\n  name: web\n- other"),
        ("a.yml", "token: |\n  s3\nname: web"),
        ("a.yml", "secrets: {db: s3}\nname: web"),
        ("a.yml", "tokens: [s3]\nname: web"),
        ("a.yml", "env:\n- name: DB_PASSWORD\n  value: s3\n- name: USER\n  value: me"),
        ("a.yml", "kind: Secret\ndata:\n  a: s3\n---\nkind: ConfigMap\ndata:\n  a: b\n"),
        ("a.tf", "variable \"token\" { default = \"s3\" }\nvariable \"a\" { default = \"b\" }"),
        ("a.yml", "kind: ConfigMap\ndata:\n  a: b\n---\ndata:\n  a: s3\nkind: Secret\n"),
        ("a.tfvars", "dsn = \"s3\"\nname = \"web\""),
        ("a.tfvars", "dns = \"s3\""),
        ("a.tf", "module \"a\" {\n  dsn = \"s3\"\n}\nresource \"a\" \"b\" {\n  dsn = \"web\"\n}"),
        ("a.tf", "variable \"dsn\" {\n  default = \"s3\"\n}"),
        ("hosts", "web ansible_become_pass=s3\ndb"),
    ];
    for (path, text) in files {
        assert_eq!(hidden(path, text), ["s3"], "{text}");
    }
}

#[test]
fn a_reference_to_a_secret_is_none() {
    let files = [
        ("a.tf", "token = data.google_client_config.this.access_token"),
        ("a.tf", "token = \"${local.tokens[\"a\"]}\"\npassword = var.passwords[\"a\"]"),
        ("a.tf", "credentials = file(\"key.json\")\nautomount_service_account_token = true"),
        ("a.tf", "a = var.on ? var.token : \"none\"\nb = var.token == \"\""),
        ("a.tf", "type = object({ token = string, name = string })"),
        ("a.yml", "password: \"{{ vault_password }}\""),
    ];
    for (path, text) in files {
        assert_eq!(hidden(path, text), [""; 0], "{text}");
    }
}
