//! What is run, and with which inputs. This is the only place that guesses, and each guess keeps its evidence.

pub mod code;
mod doubts;
mod evidence;
mod inventories;
mod layout;
pub mod names;
mod outline;
mod ownership;
mod placeholders;
mod roots;
mod runners;
mod scenarios;
mod scripts;
mod shell;
mod survey;
mod unit;
mod var_file;

pub use evidence::{Evidence, Rank, Sign, Standing};
pub use inventories::inventories_near;
pub use runners::hosted_runner;
pub use survey::{Survey, SurveyMemos, TerragruntUse};
pub use unit::{Layer, Scenario, Unit, UnitKind};
