//! Rules see a unit's module as Terraform does. What they find is then told in terms of the project's files.

use std::rc::Rc;

use diagnostic::{Assumption, Cause, Finding, Label};
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::{FileId, Sources, Span};

use crate::generated::GeneratedText;

#[derive(Default)]
pub struct Relocation {
    pub(crate) generated: FxHashMap<FileId, Rc<GeneratedText>>,
    /// Why the real run may have another module, and the files of the one that we took.
    pub(crate) guess: Option<(&'static str, FxHashSet<FileId>)>,
    /// The defaults of its variables.
    pub(crate) defaults: Vec<Span>,
    /// Nothing shows that anyone runs the unit where it lies.
    pub(crate) is_doubted: bool,
}

impl Relocation {
    /// False for a finding that rests on generated text which the real file may not have.
    pub fn apply(&self, finding: &mut Finding, sources: &Sources) -> bool {
        if let Some((why, _)) = self.guess.as_ref().filter(|(_, files)| self.rests_on_pairing(finding, files)) {
            finding.assumptions.push(Assumption::SameSource(why));
        }
        finding.assumptions.extend(self.is_doubted.then_some(Assumption::AsWritten));
        if self.generated.is_empty() {
            return true;
        }
        let written =
            |span: Span| self.generated.get(&span.file).map_or(Some(span), |text| text.written(span.bytes(), sources));
        let relocate = |label: &mut Label| written(label.span).map(|span| label.span = span).is_some();
        // An edit of the text would need the escapes of the string that holds it.
        finding.fix.take_if(|fix| fix.edits.iter().any(|edit| self.generated.contains_key(&edit.span.file)));
        finding.cause.take_if(|cause| match cause {
            Cause::At(span) | Cause::Lacks(span, _) => self.generated.contains_key(&span.file),
            Cause::Said(file, _) => self.generated.contains_key(file),
        });
        finding.secrets = finding.secrets.iter().filter_map(|span| written(*span)).collect();
        if let Some(place) = &mut finding.place {
            place.calls = place.calls.iter().filter_map(|span| written(*span)).collect();
        }
        let is_certain = finding.related.iter_mut().chain(&mut finding.trail).all(relocate);
        is_certain && written(finding.span).map(|span| finding.span = span).is_some()
    }

    /// Whether it takes both the module and what the unit gives it or leaves out. A fault of either alone is certain.
    fn rests_on_pairing(&self, finding: &Finding, module: &FxHashSet<FileId>) -> bool {
        let spans = || finding.related.iter().chain(&finding.trail).map(|label| label.span).chain([finding.span]);
        let is_given = |span: Span| !module.contains(&span.file) || self.defaults.iter().any(|it| it.contains(span));
        spans().any(|span| module.contains(&span.file)) && spans().any(is_given)
    }
}
