//! A rule offers a fix for what it sees in one run. This asks whether it is right for all that read the text.

use std::rc::Rc;

use diagnostic::{Edit, Finding, Fix};
use options::UsageError;
use rules::Found;
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::{FileId, Span};
use terraform::{Plan, Root};
use units::Unit;

use super::analysed::Analysed;
use super::selection::Selection;

/// The findings of each unit that offer a safe fix, by its first edit.
type Offers<'a> = FxHashMap<(&'a Unit, Span), Vec<&'a Finding>>;

impl Selection<'_> {
    /// Takes away the fixes that would edit someone else's files, and makes a guess of each that may do harm.
    pub fn vet_fixes(&mut self, found: &mut [Found]) -> Result<(), UsageError> {
        let mut is_own = FxHashMap::default();
        for (_, finding) in found.iter_mut() {
            let mut may_edit = |file| {
                *is_own.entry(file).or_insert_with(|| self.survey.may_edit(&self.pipeline.sources.file(file).path))
            };
            finding.fix.take_if(|fix| !fix.edits.iter().all(|edit| may_edit(edit.span.file)));
            // Where a value starts, more may be made of it than what has the fault.
            let is_at_origin = |edit: &Edit| {
                finding.trail.iter().any(|step| step.span.contains(edit.span) && !step.span.contains(finding.span))
            };
            if let Some(fix) = &mut finding.fix {
                fix.safe &= finding.doubts.is_empty() && !fix.edits.iter().any(is_at_origin);
            }
        }
        let mut safe =
            found.iter_mut().filter_map(|(_, finding)| finding.fix.as_mut().filter(|fix| fix.safe)).peekable();
        if safe.peek().is_none() {
            return Ok(());
        }
        let units = self.everything()?;
        let (offers, readers) = (self.offers(&units), self.readers(&units));
        let mut verdicts = FxHashMap::default();
        for fix in safe {
            let suits_readers = |edit: &Edit| {
                readers.get(&edit.span.file).into_iter().flatten().all(|reader| suits(fix, edit.span, reader, &offers))
            };
            let first = fix.edits.first().map(|edit| (edit.span, edit.text.clone()));
            fix.safe = *verdicts.entry(first).or_insert_with(|| fix.edits.iter().all(suits_readers));
        }
        Ok(())
    }

    fn offers(&self, units: &[Rc<Unit>]) -> Offers<'_> {
        let mut offers = Offers::default();
        for each in self.with_callees(units).iter().map(|unit| self.analysis(unit)) {
            for (_, finding) in each.found.iter().flatten() {
                if let Some(first) = finding.fix.as_ref().filter(|fix| fix.safe).and_then(|fix| fix.edits.first()) {
                    offers.entry((&*each.unit, first.span)).or_default().push(finding);
                }
            }
        }
        offers
    }

    fn readers(&self, units: &[Rc<Unit>]) -> FxHashMap<FileId, Vec<&Analysed>> {
        let mut readers = FxHashMap::<_, Vec<_>>::default();
        for each in units.iter().map(|unit| self.analysis(unit)) {
            let mut files = FxHashSet::default();
            each.each_file(&mut |file| _ = files.insert(file.id));
            files.into_iter().for_each(|file| readers.entry(file).or_default().push(each));
        }
        readers
    }
}

/// Whether `reader` wants this very fix wherever it evaluates the text at `edited`.
fn suits<'a>(fix: &Fix, edited: Span, reader: &'a Analysed, offers: &Offers<'a>) -> bool {
    let units = reader.terraform.callees.iter().chain([&reader.unit]);
    let offering = units.filter_map(|unit| offers.get(&(&**unit, fix.edits[0].span))).flatten().copied();
    let wanting =
        Vec::from_iter(offering.filter(|finding| finding.fix.as_ref().is_some_and(|it| it.edits == fix.edits)));
    let is_wanted_in = |run| wanting.iter().flat_map(|finding| &finding.place).any(|place| Rc::ptr_eq(&place.run, run));
    match &reader.terraform.root {
        _ if wanting.is_empty() => false,
        _ if wanting.iter().any(|finding| finding.place.is_none()) => true,
        Some(root) => root.plans.iter().all(|plan| suits_plan(edited, root, plan, &wanting)),
        None => reader.deployments.iter().all(|deployment| is_wanted_in(&deployment.run)),
    }
}

fn suits_plan(edited: Span, root: &Root, plan: &Plan, wanting: &[&Finding]) -> bool {
    let places = wanting.iter().flat_map(|finding| &finding.place).filter(|place| Rc::ptr_eq(&place.run, &plan.run));
    let (addresses, calls): (FxHashSet<_>, FxHashSet<_>) = places.map(|place| (&*place.address, &place.calls)).unzip();
    // A fault of `count` or `for_each` is one of the resource, and not of an instance.
    let has_fault = |address: &str| addresses.contains(address) || addresses.contains(address.trim_end_matches("[*]"));
    let mut instances = plan.instances.iter().filter(|each| each.resource.block.span.contains(edited));
    let modules = root.tree.iter().filter(|node| node.module.files.iter().any(|file| file.id == edited.file));
    calls.len() >= modules.count().max(1) && instances.all(|each| has_fault(&each.site.place.address))
}
