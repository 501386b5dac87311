//! Whatever the text and wherever a finding points, every format can be made.

use diagnostic::{Edit, Finding, Fix};
use options::{Format, Options};
use rules::Findings;
use syntax::{MemoryFileSystem, Sources, Span};

use super::{Inspection, Report};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "password", "name", "value", "variable", "kind: Secret", "data", "var.a", "file(", " = ", ": ", ":", "=", "- ", " ",
    "  ", "\t", "\n", "\n", "\r\n", "\r", "\"", "'", "\\", "${", "{{", "}}", "{", "}", "[", "]", "(", ")", ",", "|", "<<E",
    "E", "---", "://a:b@", "PRIVATE KEY-----", "é", "😀", "漢", "\u{feff}", "\u{301}", "\x1b", "# preapply:ignore ",
];

#[test]
fn any_span_in_any_text() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut below = |limit| random.usize(..limit);
    let rule = rules::all().remove(0).1;
    for round in 0..1_500 {
        let text: String =
            (0..below(60)).map(|_| PIECES[below(PIECES.len())].repeat(1 + below(40) / 39 * 150)).collect();
        let (path, options) = (["a.tf", "a.yml"][round % 2], Options::default());
        let sources = Sources::new(MemoryFileSystem::from_iter([(path, &*text)]));
        let source = sources.read(path).unwrap();
        let file = source.id;
        let mut span = || {
            let ends = [0, 1].map(|_| below(text.len() + 2));
            Span::new(file, ends[0].min(ends[1])..ends[0].max(ends[1]))
        };
        let mut finding = Finding::new(span(), &text).related(span(), "a").related(span(), "b");
        finding.trail.extend(finding.related.pop());
        finding.secrets.extend((round % 3 == 0).then(&mut span));
        let finding = finding.fix(Fix::safe([Edit::replace(span(), "\n")]));

        let rules::Sifted { standing, silenced, .. } =
            rules::sift(vec![(rule.clone(), finding)], [&*source].into_iter(), &sources);
        let inspection =
            Inspection { sources: &sources, options: &options, projects: Vec::new(), gaps: Vec::new(), files: 1 };
        let report = Report::new(&inspection, Findings { standing, silenced });
        for format in [Format::Text, Format::Rdjson, Format::Github] {
            assert!(!report.render(format, false).contains(['\x1b', '\r']), "{text:?}");
        }
    }
}
