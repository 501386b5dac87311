/// A type, and a path of arguments or nested blocks within it.
#[derive(Clone, Copy)]
pub struct Path<'a> {
    /// As in `aws_lb`, `data.aws_lb` or `policy.trust`. It may hold `*`.
    pub type_name: &'a str,
    /// With dots between the names.
    pub within: &'a str,
}

/// Stands for each call of a module that is not on disk.
pub const ANY_MODULE: &str = "module.*";

impl<'a> Path<'a> {
    /// A first word without `_` or `*` is no resource type, and says which kind of thing the second is.
    pub fn of(text: &'a str) -> Self {
        let kind = text.find('.').filter(|dot| !text[..*dot].contains(['_', '*'])).map_or(0, |dot| dot + 1);
        let end = text[kind..].find('.').map_or(text.len(), |dot| kind + dot);
        Self { type_name: &text[..end], within: text[end..].trim_start_matches('.') }
    }

    /// `aws_*` stands for resources only, as `data.aws_*` does for data sources.
    pub fn is_for(self, type_name: &str) -> bool {
        let Some(star) = self.type_name.bytes().position(|byte| byte == b'*') else {
            return self.type_name == type_name;
        };
        let is_same_kind = || self.type_name.contains('.') == type_name.contains('.');
        // Most are told apart by how they start, which costs far less than a glob.
        type_name.starts_with(&self.type_name[..star])
            && (self.type_name == ANY_MODULE || is_same_kind() && glob_match::glob_match(self.type_name, type_name))
    }

    pub fn names(self) -> impl Iterator<Item = &'a str> {
        self.within.split('.').filter(|name| !name.is_empty())
    }
}
