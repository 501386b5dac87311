use std::cell::RefCell;
use std::path::PathBuf;

use options::Options;
use report::fix::{Fixed, until_stable};
use syntax::{Sources, limits};

use crate::disk::Disk;
use crate::{FAULTY, Files, MENDED, sources};

fn fix(files: Files, allow_unsafe: bool) -> Fixed {
    checker::fix(sources(files), &Options::default(), allow_unsafe).unwrap()
}

#[test]
fn a_fix_keeps_the_byte_order_mark_and_the_line_ends() {
    let windows = |text: &str| format!("\u{feff}# é\r\n{}", text.replace('\n', "\r\n"));
    let fixed = fix(&[("main.tf", &windows(FAULTY)), ("other.tf", "")], false);
    assert_eq!(fixed.files, [("main.tf".into(), windows(MENDED))].into());
}

#[test]
fn a_schema_may_be_larger_than_a_source_file() {
    let schema = r#"{"provider_schemas": {}}"#.to_string() + &" ".repeat(limits::FILE_BYTES);
    let options = Options { schemas: vec!["schema.json".into()], ..Options::default() };
    let fixed = checker::fix(sources(&[("main.tf", FAULTY), ("schema.json", &schema)]), &options, false).unwrap();
    assert_eq!(fixed.files["main.tf"], MENDED);
}

#[test]
fn the_diff_is_a_patch() {
    let expected = r#"--- a/main.tf
+++ b/main.tf
@@ -1,3 +1,3 @@
 resource "terraform_data" "team" {
-  for_each = ["web"]
+  for_each = toset(["web"])
 }
"#;
    assert_eq!(fix(&[("main.tf", FAULTY)], false).diff, expected);
}

#[test]
fn a_fix_that_needs_review_waits_to_be_asked_for() {
    let text = format!("# preapply:ignore for-each-type\n{MENDED}");
    let cautious = fix(&[("main.tf", &text)], false);
    assert_eq!((cautious.applied, cautious.withheld), (0, 1));
    assert_eq!(fix(&[("main.tf", &text)], true).files["main.tf"], MENDED);
}

#[test]
fn a_fault_that_a_fix_uncovers_is_fixed_too() {
    let fixed = fix(&[("main.tf", &format!("# preapply:ingore for-each-typ\n{MENDED}"))], true);
    assert_eq!((fixed.applied, &*fixed.files["main.tf"]), (3, MENDED));
}

#[test]
fn what_is_silenced_is_not_fixed() {
    assert!(fix(&[("main.tf", &format!("# preapply:ignore for-each-type\n{FAULTY}"))], true).files.is_empty());
}

#[test]
fn a_fix_that_never_mends_its_fault_is_left_out() {
    let with_endless_fix = |sources: &Sources, options: &Options| {
        let mut report = checker::validate(sources, options)?;
        let endless = report.diagnostics.iter_mut().filter(|each| each.location.file == "endless.tf");
        endless.flat_map(|each| &mut each.fix).flat_map(|fix| &mut fix.edits).for_each(|edit| edit.text = " ".into());
        Ok(report)
    };
    let project = sources(&[("main.tf", FAULTY), ("endless.tf", &FAULTY.replace("team", "group"))]);
    let fixed = until_stable(project, &Options::default(), false, with_endless_fix).unwrap();
    assert_eq!((fixed.applied, fixed.files), (1, [("main.tf".into(), MENDED.into())].into()));
}

#[test]
fn the_fixes_of_every_case_mend_their_faults_and_bring_no_other() {
    let folders = |path| std::fs::read_dir(path).into_iter().flatten().map(|entry| entry.unwrap().path());
    let cases = folders(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases").into()).flat_map(folders);
    for bad in cases.map(|case: PathBuf| case.join("bad")).filter(|bad| bad.is_dir()) {
        let reports = RefCell::new(Vec::new());
        let recording = |sources: &Sources, options: &Options| {
            let report = checker::validate(sources, options)?;
            reports.borrow_mut().push(report.diagnostics.clone());
            Ok(report)
        };
        let project = Sources::new(Disk::new(&bad).unwrap());
        let fixed = until_stable(project, &Options::default(), true, recording).unwrap();
        let reports = reports.take();
        let unfixable = reports[0].iter().filter(|each| each.fix.is_none()).count();
        let left = reports.last().unwrap();
        assert!(left.len() <= unfixable && left.iter().all(|each| each.fix.is_none()), "{bad:?}\n{}", fixed.diff);
    }
}
