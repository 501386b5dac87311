//! Which attribute of which thing a value is.

use std::fmt;
use std::rc::Rc;

use syntax::Text;

/// Something with attributes of its own. It is one and the same only as the same allocation.
#[derive(Debug)]
pub struct Subject {
    pub kind: SubjectKind,
    /// The resource type, the module's source, or the Ansible module's short name.
    pub type_name: Text,
    pub address: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SubjectKind {
    Resource,
    DataSource,
    Provider,
    /// A call of a module that is not on disk.
    Module,
    /// A variable without a value.
    Variable,
    Task,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Name(Text),
    Index(usize),
}

/// An attribute of a subject, or with an empty path the subject itself.
#[derive(Clone, Debug)]
pub struct Reference {
    pub subject: Rc<Subject>,
    pub path: Vec<Key>,
}

impl Reference {
    /// The path without its indices, as in `master_auth.cluster_ca_certificate`.
    pub fn attribute(&self) -> String {
        let names = self.path.iter().filter_map(|key| if let Key::Name(name) = key { Some(&**name) } else { None });
        names.collect::<Vec<_>>().join(".")
    }
}

impl PartialEq for Reference {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.subject, &other.subject) && self.path == other.path
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.subject.address)?;
        self.path.iter().try_for_each(|key| match key {
            Key::Name(name) => write!(f, ".{name}"),
            Key::Index(index) => write!(f, "[{index}]"),
        })
    }
}
