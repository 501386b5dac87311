//! What a rule is and what it can say.

mod assumption;
mod finding;
mod message;
mod not_checked;
mod plural;
mod rule;
mod spelling;
mod trail;

pub use assumption::{Assumption, Doubt, Weight};
pub use finding::{Cause, Edit, Finding, Fix, Label, LabelRole, Place, Run};
pub use message::{Message, Public, Told, macro_support};
pub use not_checked::{Gap, NotChecked};
pub use plural::counted;
pub use rule::{Example, Prose, RuleInfo, Severity, Stage, Variant};
pub use spelling::{did_you_mean, is_slip, nearest};
pub use trail::Traced;
