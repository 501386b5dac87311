//! The values of a file's expressions, found by evaluating the units that read it once more.

use std::rc::Rc;

use options::UsageError;
use report::values::Values;
use syntax::SourceFile;
use units::Unit;
use value::watch::{self, Seen};

use super::selection::Selection;

/// A module may have hundreds of callers.
const MOST_UNITS: usize = 16;

impl Selection<'_> {
    pub fn values(&mut self, file: Rc<SourceFile>) -> Result<Values, UsageError> {
        let targeted = self.targeted()?;
        let reads_file = |unit: &Rc<Unit>| {
            let mut is_read = false;
            self.analysis(unit).each_file(&mut |read| is_read |= read.id == file.id);
            is_read
        };
        let readers: Vec<_> = self.with_callees(&targeted).into_iter().filter(reads_file).take(MOST_UNITS).collect();
        let options = self.pipeline.options;
        let watched = |unit: &Rc<Unit>| Ok((options.shown_path(&unit.path), self.watched(unit, &file)?));
        let units = readers.iter().map(watched).collect::<Result<_, _>>()?;
        Ok(Values::new(file, units))
    }

    /// The analysis that other units are linked to stays.
    fn watched(&mut self, unit: &Rc<Unit>, file: &SourceFile) -> Result<Seen, UsageError> {
        let kept = self.pipeline.analyses.by_unit.remove_entry(unit);
        let (outcome, seen) = watch::file(file.id, || self.pipeline.evaluate(unit).map(drop));
        self.pipeline.analyses.by_unit.extend(kept);
        outcome.map(|()| seen)
    }
}
