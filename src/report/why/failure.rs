//! One error of a log, and what it names: a place, an address, a task, values and servers.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::line::pattern;
use super::phrase::Plain;

const MOST_BYTES: usize = 32 * 1024;
const MOST_QUOTED_CHARACTERS: usize = 500;

static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\bon (\S+\.\w+) line (\d+)|Origin: (.+?\.\w+):(\d+)|appears to be in '(.+?)': line (\d+)")
});
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?:(?:^|[\n│]) *with |^\* |applying changes to\s+)((?:[\w-]+(?:\[[^\]]*\])?\.)+[\w-]+(?:\[[^\]]*\])?)[,:]"#,
    )
});
static BLOCK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#", in (resource|data|module) ["“]([\w-]+)["”](?: ["“]([\w-]+)["”])?"#));
/// The lines that say where, and the source that they show.
static FRAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(with \S+,$|on \S+ line \d+|\d+:? |\d+:?$|\^ |├─|Origin: |Task failed\.$)"));
static VALUE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"\d+\.\d+\.\d+\.\d+/\d+|["“'`]([\w/][\w./:@-]*)\\*["”'`]"#));
static URL: LazyLock<Regex> = LazyLock::new(|| pattern(r#"https?://([^/\s"\\]*)([^\s"\\]*)"#));
static CLUSTER_PATH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"/(apis/[\w.-]+/v\d|openapi/v\d|api/v1/(namespaces|nodes|persistentvolumes|pods|services|secrets|configmaps)\b|(apis?|version|api/v1)([?:]|$))",
    )
});

const CLUSTER_PROVIDERS: [&str; 3] = ["kubernetes", "helm", "kubectl"];
const OTHER_SERVERS: [&str; 8] = ["registry", "mirror", "repository", "image", "backend", "vault", "proxy", "module"];

pub struct Failure {
    pub text: Plain,
    /// Its own words, without the source that it shows.
    pub quote: String,
    /// The log marks it as an error.
    pub is_marked: bool,
    pub places: Vec<(String, usize)>,
    /// As in `module.net.aws_subnet.db[0]`. Before a plan, Terraform leaves out the modules.
    pub address: Option<String>,
    pub task: Option<String>,
    pub values: BTreeSet<String>,
    /// The path of each URL.
    requests: Vec<String>,
}

impl Failure {
    pub fn new(lines: &[String], task: Option<String>, is_marked: bool) -> Self {
        let cut = |text: String| text[..text.floor_char_boundary(MOST_BYTES)].to_string();
        let whole = cut(lines.join("\n"));
        let said = lines.iter().map(|line| line.trim_start_matches('│').trim());
        let said = cut(said.filter(|line| !line.is_empty() && !FRAME.is_match(line)).collect::<Vec<_>>().join(" "));
        let place = |found: regex_lite::Captures| {
            let mut groups = found.iter().skip(1).flatten().map(|group| group.as_str());
            Some((groups.next()?.replace('\\', "/"), groups.next()?.parse().ok()?))
        };
        let block = || {
            let found = BLOCK.captures(&whole)?;
            let words = found.iter().skip(1).flatten().map(|word| word.as_str()).filter(|word| *word != "resource");
            Some(words.collect::<Vec<_>>().join("."))
        };
        Self {
            text: Plain::new(&whole),
            quote: match said.char_indices().nth(MOST_QUOTED_CHARACTERS) {
                Some((end, _)) => format!("{}…", &said[..end]),
                None => said.clone(),
            },
            is_marked,
            places: PLACE.captures_iter(&whole).filter_map(place).collect(),
            address: ADDRESS.captures(&whole).map(|found| found[1].to_string()).or_else(block),
            task,
            values: values_in(&said),
            requests: URL.captures_iter(&said).map(|url| url[2].to_string()).collect(),
        }
    }

    /// What two tellings of one error share, though they be of different hosts.
    pub fn identity(&self) -> (Plain, Option<String>, Vec<(String, usize)>) {
        let words = self.quote.strip_prefix("fatal: [").and_then(|rest| rest.split_once("]: "));
        let text = words.map_or_else(|| self.text.clone(), |(_, words)| Plain::new(words));
        (text, self.task.clone(), self.places.clone())
    }

    pub fn resource_type(&self) -> Option<String> {
        let address = without_keys(self.address.as_ref()?);
        address.rsplit('.').nth(1).filter(|word| *word != "module").map(String::from)
    }

    /// The provider of the resource, if that is one which talks to a cluster.
    pub fn cluster_provider(&self) -> Option<&'static str> {
        let of_type = self.resource_type()?;
        CLUSTER_PROVIDERS.into_iter().find(|provider| of_type.split('_').next() == Some(provider))
    }

    /// Whether a failed connection went to a cluster's API, if anything tells.
    pub fn went_to_cluster(&self) -> Option<bool> {
        match self.resource_type() {
            Some(_) if self.cluster_provider().is_none() => Some(false),
            _ if self.text.says("kubernetes cluster") => Some(true),
            _ if self.requests.iter().any(|path| CLUSTER_PATH.is_match(path)) => Some(true),
            _ if self.requests.iter().any(|path| path.len() > 1) => Some(false),
            Some(_) => Some(!["repository", "registry", "chart"].iter().any(|word| self.text.says(word))),
            None => OTHER_SERVERS.iter().any(|word| self.text.says(word)).then_some(false),
        }
    }
}

/// The quoted names and the address ranges in a text.
pub fn values_in(text: &str) -> BTreeSet<String> {
    VALUE.captures_iter(text).map(|found| found.get(1).map_or(&found[0], |inner| inner.as_str()).into()).collect()
}

/// `module.net.aws_subnet.db` for `module.net["a"].aws_subnet.db[0]`.
pub fn without_keys(address: &str) -> String {
    address.split('[').map(|piece| piece.rsplit_once(']').map_or(piece, |(_, after)| after)).collect()
}
