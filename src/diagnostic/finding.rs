use std::rc::Rc;

use syntax::{FileId, Span, Text};

use super::{Assumption, Doubt, Message, Prose, Severity, Stage, nearest};

/// What one rule says about one place in one run. Whatever is `None` is taken from the rule.
#[derive(Clone, Debug)]
pub struct Finding {
    pub span: Span,
    pub message: Message,
    pub help: Option<Message>,
    /// Other places that take part in the fault.
    pub related: Vec<Label>,
    /// The way that the values came, from where they were written.
    pub trail: Vec<Label>,
    pub place: Option<Place>,
    /// For a fault without a place that only some of a module's roots have: the folder of one of them.
    pub root: Option<String>,
    pub severity: Option<Severity>,
    pub fails_at: Option<Stage>,
    pub real_error: Option<Prose>,
    pub first_run_only: bool,
    pub assumptions: Vec<Assumption>,
    /// What speaks against them, once they have been weighed.
    pub doubts: Vec<Doubt>,
    pub fix: Option<Fix>,
    /// The findings of a rule that have the same cause are one fault, wherever they show.
    pub cause: Option<Cause>,
    /// The places that its secret values came through.
    pub secrets: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    At(Span),
    /// What is made there lacks this member, or has none.
    Lacks(Span, Option<Text>),
    /// The message says it all, for each place in the file.
    Said(FileId, Message),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub span: Span,
    pub message: Message,
    pub role: LabelRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelRole {
    /// It says something of its own, such as a value.
    Telling,
    /// It only marks where a value starts.
    Start,
    /// It only marks where a value passes.
    Passage,
}

/// One root or playbook with one set of inputs.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// The folder of a Terraform root, or the file of a playbook.
    pub root: String,
    /// The tfvars file or inventory, where there is a choice.
    pub scenario: Option<String>,
}

/// Where in a run something stands.
#[derive(Clone, Debug)]
pub struct Place {
    pub run: Rc<Run>,
    /// As in `module.gke.google_container_cluster.main[0]`.
    pub address: Text,
    /// The module calls or includes that lead there, outermost first.
    pub calls: Rc<[Span]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// It does what the author must have meant, whatever the scenario.
    pub safe: bool,
    pub edits: Vec<Edit>,
}

/// New text has `\n` line ends; a report turns them into the file's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Finding {
    pub fn new(span: Span, message: impl Into<Message>) -> Self {
        Self {
            span,
            message: message.into(),
            help: None,
            related: Vec::new(),
            trail: Vec::new(),
            place: None,
            root: None,
            severity: None,
            fails_at: None,
            real_error: None,
            first_run_only: false,
            assumptions: Vec::new(),
            doubts: Vec::new(),
            fix: None,
            cause: None,
            secrets: Vec::new(),
        }
    }

    pub fn help(self, help: impl Into<Message>) -> Self {
        self.maybe_help(Some(help))
    }

    pub fn maybe_help(self, help: Option<impl Into<Message>>) -> Self {
        Self { help: help.map(Into::into).or(self.help), ..self }
    }

    pub fn related(mut self, span: Span, message: impl Into<Message>) -> Self {
        self.related.push(Label { span, message: message.into(), role: LabelRole::Telling });
        self
    }

    pub fn place(self, place: &Place) -> Self {
        Self { place: Some(place.clone()), ..self }
    }

    pub fn in_root(self, folder: &str) -> Self {
        Self { root: Some(folder.into()), ..self }
    }

    /// The root of its run, or else the one that it names.
    pub fn root(&self) -> Option<&str> {
        self.place.as_ref().map(|place| &*place.run.root).or(self.root.as_deref())
    }

    pub fn caused_by(self, cause: impl Into<Option<Span>>) -> Self {
        Self { cause: cause.into().map(Cause::At), ..self }
    }

    pub fn once_in_file(self) -> Self {
        Self { cause: Some(Cause::Said(self.span.file, self.message.clone())), ..self }
    }

    pub fn assuming(mut self, assumptions: impl IntoIterator<Item = Assumption>) -> Self {
        self.assumptions.extend(assumptions);
        self
    }

    /// Its own place, and those where its values start.
    pub fn origins(&self) -> impl Iterator<Item = Span> {
        let starts = self.trail.iter().enumerate().filter(|(index, step)| *index == 0 || step.role == LabelRole::Start);
        starts.map(|(_, step)| step.span).chain([self.span])
    }

    /// Lowers the severity to `limit`.
    pub fn at_most(self, limit: Severity) -> Self {
        Self { severity: Some(self.severity.map_or(limit, |earlier| earlier.min(limit))), ..self }
    }

    /// Keeps the rule's severity only where the fault is proven.
    pub fn warning_unless(self, is_proven: bool) -> Self {
        if is_proven { self } else { self.at_most(Severity::Warning) }
    }

    pub fn fails_at(self, stage: Stage) -> Self {
        Self { fails_at: Some(stage), ..self }
    }

    /// An empty phrase says that the real tools print nothing.
    pub fn real_error(self, phrase: &'static str) -> Self {
        Self { real_error: Some(phrase.into()), ..self }
    }

    /// None of the rule's phrases is known to be printed for this form of the fault.
    pub fn without_real_error(self) -> Self {
        self.real_error("")
    }

    /// The fault vanishes once what it waits for exists.
    pub fn first_run_only(self) -> Self {
        Self { first_run_only: true, ..self }
    }

    /// Offers the candidate that `name`, at `span`, is most likely a slip for.
    pub fn suggest<'a>(self, name: &str, span: Span, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        self.meant(span, nearest(name, candidates).map(String::from))
    }

    /// Offers `text`, if there is one, in the place of `span`.
    pub fn meant(self, span: Span, text: Option<String>) -> Self {
        let Some(text) = text else { return self };
        self.help(crate::message!("did you mean `{text}`?")).fix(Fix::guess([Edit::replace(span, text)]))
    }

    pub fn fix(self, fix: impl Into<Option<Fix>>) -> Self {
        Self { fix: fix.into(), ..self }
    }
}

impl Fix {
    pub fn safe(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { safe: true, edits: edits.into_iter().collect() }
    }

    /// A fix that the user must ask for and review.
    pub fn guess(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { safe: false, ..Self::safe(edits) }
    }
}

impl Edit {
    pub fn replace(span: Span, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn wrap(span: Span, before: impl Into<String>, after: impl Into<String>) -> [Self; 2] {
        [Self::replace(span.before(), before), Self::replace(span.after(), after)]
    }
}
