use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;

use options::{Options, UsageError};
use syntax::Sources;

use super::format::section;
use super::{BlockId, BlockSchema, Member, Packer};
use crate::module::Mode;
use crate::versions::{Source, Version};

/// Made by pkg-config/schemas.rs.
static EMBEDDED: &[u8] = include_bytes!("providers.bin");

/// A provider that we have no schema of, the close relative that stands in for it, and whether their versions match.
const STAND_INS: [(&str, &str, bool); 2] =
    [("hashicorp/google-beta", "hashicorp/google", true), ("gavinbunney/kubectl", "alekc/kubectl", false)];

/// Every schema that a check can use. It is loaded once for all roots.
pub struct Schemas {
    embedded: Vec<Release>,
    given: Vec<Release>,
}

/// The schemas of one release of a provider.
#[derive(Clone)]
pub struct Release {
    pub source: Source,
    /// Absent where the schemas serve whichever version is selected, as the user's own do.
    pub version: Option<Version>,
    /// The provider in use is a relative of `source`, and may have more.
    pub is_stand_in: bool,
    pack: Rc<Cow<'static, [u8]>>,
    sections: BlockId,
}

impl Schemas {
    pub fn load(sources: &Sources, options: &Options) -> Result<Self, UsageError> {
        let embedded = Release::all_in(EMBEDDED.into());
        if options.schemas.is_empty() {
            return Ok(Self { embedded, given: Vec::new() });
        }
        let mut packer = Packer::default();
        for path in &options.schemas {
            let refuse = |why: &str| UsageError(format!("the schema file {} {why}", options.shown_path(path)));
            let json = sources.read_data(path).map_err(|why| refuse(why.predicate()))?;
            let not_a_schema = |why| refuse(&format!("is not the output of `terraform providers schema -json`: {why}"));
            packer.add(&json, None).map_err(not_a_schema)?;
        }
        let given = packer.finish().map_err(|reason| UsageError(format!("cannot use the schema files: {reason}")))?;
        Ok(Self { embedded, given: Release::all_in(given.into()) })
    }

    /// What we know of a provider, oldest first. The user's schema replaces ours.
    pub fn releases(&self, source: &Source) -> Vec<Release> {
        if let Some(given) = self.given.iter().find(|release| release.source == *source) {
            return vec![given.clone()];
        }
        let stand_in = STAND_INS.iter().find(|(absent, ..)| *absent == source.as_str());
        let (source, versions_match) = stand_in.map_or((source.as_str(), true), |(_, other, same)| (other, *same));
        let embedded = self.embedded.iter().filter(|release| release.source.as_str() == source).cloned();
        let adapt = |release: Release| Release {
            version: release.version.filter(|_| versions_match),
            is_stand_in: stand_in.is_some(),
            ..release
        };
        embedded.map(adapt).collect()
    }
}

impl Release {
    fn all_in(pack: Cow<'static, [u8]>) -> Vec<Self> {
        let pack = Rc::new(pack);
        let release = |member: Member| {
            let (source, version) = member.name().rsplit_once(' ')?;
            let (source, version) = (Source::parse(source), Version::parse(version));
            Some(Self { source, version, is_stand_in: false, pack: pack.clone(), sections: member.schema()?.id() })
        };
        let mut releases: Vec<_> = BlockSchema::root(&pack).members().filter_map(release).collect();
        releases.sort_by_key(|release| release.version);
        releases
    }

    /// What a `provider` block takes.
    pub fn provider(&self) -> Option<BlockSchema<'_>> {
        self.section(section::PROVIDER)
    }

    pub fn resource(&self, mode: Mode, type_name: &str) -> Option<BlockSchema<'_>> {
        self.types(mode)?.member(type_name)?.schema()
    }

    /// A block that this release gave out earlier.
    pub fn block(&self, id: BlockId) -> BlockSchema<'_> {
        BlockSchema::with_id(&self.pack, id)
    }

    /// Its members are the resource types, the data sources or the ephemeral resource types.
    pub fn types(&self, mode: Mode) -> Option<BlockSchema<'_>> {
        self.section(match mode {
            Mode::Managed => section::RESOURCES,
            Mode::Data => section::DATA_SOURCES,
            Mode::Ephemeral => section::EPHEMERAL_RESOURCES,
        })
    }

    fn section(&self, name: &str) -> Option<BlockSchema<'_>> {
        self.block(self.sections).member(name)?.schema()
    }
}

impl fmt::Debug for Release {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {:?}", self.source, self.version)
    }
}

#[cfg(test)]
mod tests {
    use syntax::MemoryFileSystem;
    use value::Type;

    use super::*;
    use crate::schema::Nesting;

    fn load(json: Option<&str>) -> Result<Schemas, UsageError> {
        let sources = Sources::new(MemoryFileSystem::from_iter(json.map(|json| ("schema.json", json))));
        let options = Options { schemas: json.iter().map(|_| "schema.json".into()).collect(), ..Options::default() };
        Schemas::load(&sources, &options)
    }

    fn releases(json: Option<&str>, source: &str) -> Vec<Release> {
        load(json).unwrap().releases(&Source::parse(source))
    }

    #[test]
    fn set_is_a_block_in_helm_2_and_a_nested_attribute_in_helm_3() {
        let helm = releases(None, "hashicorp/helm");
        let set = |index: usize| helm[index].resource(Mode::Managed, "helm_release").unwrap().member("set").unwrap();
        assert!(set(0).is_block() && set(0).nesting() == Nesting::Set);
        assert!(!set(1).takes_blocks() && set(1).schema().unwrap().attribute("name").unwrap().is_required());
    }

    #[test]
    fn a_list_of_objects_of_the_legacy_sdk_takes_blocks() {
        let aws = releases(None, "hashicorp/aws").pop().unwrap();
        let group = aws.resource(Mode::Managed, "aws_security_group").unwrap();
        assert!(group.attribute("ingress").unwrap().takes_blocks());
        assert!(group.attribute("arn").unwrap().is_read_only());
        assert_eq!(group.attribute("tags").unwrap().ty(), Type::Map(Type::String.into()));
    }

    #[test]
    fn google_stands_in_for_google_beta() {
        let beta = releases(None, "hashicorp/google-beta");
        assert!(beta.len() > 1 && beta.iter().all(|release| release.is_stand_in));
    }

    #[test]
    fn the_users_schema_replaces_ours() {
        let json = r#"{"provider_schemas": {"registry.opentofu.org/hashicorp/helm": {"resource_schemas": {"helm_x":
            {"block": {"block_types": {"part": {"nesting_mode": "list", "min_items": 1, "max_items": 2}}}}}}}}"#;
        let [helm] = &releases(Some(json), "hashicorp/helm")[..] else { panic!("expected one release") };
        let part = helm.resource(Mode::Managed, "helm_x").unwrap().block("part").unwrap();
        assert_eq!((helm.version, part.min_items(), part.max_items()), (None, 1, Some(2)));
    }

    #[test]
    fn a_missing_schema_file_is_named_as_the_user_gave_it() {
        let options = Options { schemas: vec!["a/b.json".into()], working_folder: "a".into(), ..Options::default() };
        let error = Schemas::load(&Sources::new(MemoryFileSystem::from_iter([("a/main.tf", "")])), &options).err();
        assert_eq!(error.unwrap().0, "the schema file b.json does not exist");
    }

    #[test]
    fn a_bad_schema_file_is_a_usage_error_that_quotes_nothing() {
        let odd_name = r#"{"provider_schemas": {"a\u0000": {}}}"#;
        let deep = format!(
            r#"{{"provider_schemas": {{"a": {{"provider": {{"block": {{"attributes": {{"b": {{"type": {}"#,
            "[".repeat(9999)
        );
        for json in ["", "{}", r#"{"provider_schemas": "hunter2"}"#, odd_name, &deep] {
            assert!(load(Some(json)).is_err_and(|UsageError(message)| !message.contains("hunter2")), "{json}");
        }
    }
}
