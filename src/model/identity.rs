use super::word::Word;
use super::{Cloud, Field};

const BEFORE_PROJECT: [&str; 2] = ["projects", "resourceGroups"];
const BEFORE_LOCATION: [&str; 4] = ["regions", "locations", "zones", "virtualNetworks"];

/// Where something is and what it is called.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Identity {
    pub cloud: Cloud,
    pub name: Word,
    pub project: Word,
    /// The region of a subnet, or on Azure its network. The location of a cluster.
    pub location: Word,
}

impl Identity {
    /// From a bare name in `project` and `location`, or from a path that tells its own.
    pub fn new(cloud: Cloud, name: &Field, project: &Field, location: Word) -> Option<Self> {
        let (way, name) = Word::of(name).split_last();
        let name = Some(name).filter(|name| !name.is_empty() && name.is_comparable())?;
        let way = way.as_ref().map(Word::segments).unwrap_or_default();
        let scope = |markers: &[&str], bare: Word| {
            let is_marker = |segment: &Word| segment.text().is_some_and(|segment| markers.contains(&&*segment));
            match way.windows(2).rfind(|pair| is_marker(&pair[0])) {
                Some(pair) => pair[1].clone(),
                None if way.is_empty() => bare,
                None => Word::opaque(),
            }
        };
        let (project, location) = (scope(&BEFORE_PROJECT, Word::of(project)), scope(&BEFORE_LOCATION, location));
        Some(Self { cloud, name, project, location })
    }

    /// A network has no location.
    pub fn global(cloud: Cloud, name: &Field, project: &Field) -> Option<Self> {
        Self::new(cloud, name, project, Word::default()).map(Self::anywhere)
    }

    pub fn anywhere(self) -> Self {
        Self { location: "*".into(), ..self }
    }

    /// Whether a namesake is the very same thing, if we can tell.
    pub fn is_also(&self, namesake: &Self, is_same_run: bool) -> Option<bool> {
        // An AWS id is unique by itself.
        if self.cloud == Cloud::Aws
            && self.name.text().is_some_and(|id| id.starts_with("vpc-") || id.starts_with("subnet-"))
        {
            return Some(true);
        }
        let location = self.location.agrees(&namesake.location, is_same_run);
        match (self.project.agrees(&namesake.project, is_same_run), location) {
            (Some(false), _) | (_, Some(false)) => Some(false),
            (project, location) => project.and(location),
        }
    }
}
