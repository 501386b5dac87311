use crate::findings;

#[test]
fn the_same_letters_win_over_a_near_name() {
    for (written, meant) in [("json_encode", "jsonencode"), ("base64Decode", "base64decode"), ("lenght", "length")] {
        let found = findings(vec![("main.tf", format!("locals {{ a = {written}(1) }}"))]);
        assert_eq!(found[0].help, Some(format!("did you mean `{meant}`?")));
    }
}

#[test]
fn names_each_namespace_of_a_block() {
    let main = r#"
        provider "kubernetes" { config_path = "a" }
        resource "kubernetes_namespace_v1" "web" {
          metadata { name = "web" }
        }
        resource "kubernetes_namespace_v1" "jobs" {
          metadata { name = "jobs" }
        }
        resource "kubernetes_service_account_v1" "all" {
          for_each = toset(["web", "jobs"])
          metadata {
            name      = "app"
            namespace = each.key
          }
        }"#;
    let found = findings(vec![("main.tf", main.into())]);
    let [finding] = &found[..] else { panic!("{} findings", found.len()) };
    assert!(finding.message.contains(r#"the namespaces "jobs" and "web""#), "{}", finding.message);
    let list = "[kubernetes_namespace_v1.jobs, kubernetes_namespace_v1.web]";
    assert!(finding.help.as_ref().is_some_and(|help| help.contains(list)), "{:?}", finding.help);
}

#[test]
fn a_heredoc_and_a_file_are_blamed_where_they_are_put_in() {
    for value in ["local.snippet", "file(\"snippet.conf\")"] {
        let main = format!(
            r#"locals {{
                 snippet = <<-TEXT
                   gzip on;
                   gzip_vary on;
                 TEXT
               }}
               resource "helm_release" "web" {{
                 name   = "web"
                 chart  = "example/web"
                 values = [templatefile("values.tftpl", {{ snippet = {value} }})]
               }}"#
        );
        let (values, snippet) = ("config: |\n  ${snippet}\nreplicas: 2\n".into(), "gzip on;\ngzip_vary on;\n".into());
        let files = vec![("main.tf", main), ("values.tftpl", values), ("snippet.conf", snippet)];
        let found = findings(files);
        let [finding] = &found[..] else { panic!("{} findings", found.len()) };
        assert_eq!(finding.location.file, "values.tftpl");
        assert_eq!(finding.fix.as_ref().map(|fix| &*fix.edits[0].text), Some("indent(2, "));
    }
}
