/** What to check, and how. A string stands for a project of one `main.tf`. An unknown key is a `UsageError`. */
export interface Config extends Options {
    /** The text of each file of the project. Give this or `fs`. */
    files?: Record<string, string>;
    /** The project's files, read on demand. */
    fs?: FileSystem;
    /** The project as it was earlier. `validate` and `render` then report only what is new. */
    since?: FileSystem;
    /** The project before a change, and all paths that differ. They then report only the units that it touches. */
    change?: {
        before: FileSystem;
        paths: string[];
    };
    /** The folder that reported paths are relative to, and whose module `evaluate` uses. Default: the project. */
    working_folder?: string;
    /** For a working folder outside the project: the way from there to the project. Reported paths start with it. */
    path_prefix?: string;
    /** Also fills `Report.rendered`. */
    format?: Format;
    /** Colours the `text` format, and what else is meant for a terminal. */
    color?: boolean;
}
/** These add to, or win over, the nearest `.preapply.hcl` at or above the targets. */
export interface Options {
    /** Files and folders whose roots and playbooks are checked. Default: everything. */
    targets?: string[];
    /** The files are a pasted fragment: what they do not declare is unknown, not missing. */
    partial?: boolean;
    dialect?: "terraform" | "opentofu";
    /** Values of Terraform variables: a string as `terraform -var` takes it, or any JSON value. */
    vars?: Record<string, unknown>;
    var_files?: string[];
    /** Each as `ansible-playbook -e` takes it. */
    extra_vars?: string[];
    inventory?: string;
    /** Files of exports that tell what exists already. */
    facts?: string[];
    /** A file of output from `terraform show -json` for a saved plan. It does not go with `fix` or `evaluate`. */
    plan?: string;
    /** Files of output from `terraform providers schema -json`. */
    schemas?: string[];
    /** Globs of paths that discovery leaves out. */
    exclude?: string[];
    /** Makes notes of the faults that only a run from empty state hits. */
    assume_applied?: boolean;
    /** Severities by rule id. */
    rules?: Record<string, Severity | "off">;
    /** A file of known findings, which the report leaves out. */
    baseline?: string;
    roots?: RootOptions[];
}
/** Options for the roots whose folder matches a glob. Later entries win. */
export interface RootOptions {
    glob: string;
    /** Each scenario's name and its tfvars files, relative to the root, later ones winning. */
    scenarios?: Record<string, string[]>;
    vars?: Record<string, unknown>;
    assume_applied?: boolean;
}
/** Synchronous access to the project. A method that throws counts as `refused`. */
export interface FileSystem {
    /** The text as saved, with its byte order mark and carriage returns. U+FFFD stands for bytes that are not UTF-8. */
    read(path: string): string | Unreadable;
    list(folder: string): Entry[] | Unreadable;
}
/** Only `missing` proves anything. `binary` is a file that a host knows is not UTF-8. */
export interface Unreadable {
    unreadable: "missing" | "refused" | "binary" | "too_large";
}
export interface Entry {
    name: string;
    /** For a symlink, the kind of its target. */
    kind: "file" | "folder";
    /** For a symlink, the project path of its target. */
    target?: string;
}
/**
 * `github` is workflow commands, the most important first, and `markdown` fits a step summary's size limit.
 * Only `text` holds lines of the user's files that a workflow runner could take for commands.
 */
export type Format = "text" | "line" | "json" | "sarif" | "github" | "gitlab" | "rdjson" | "markdown";
/** `error`: a run from empty state certainly fails. `warning`: it likely fails, or silently does the wrong thing. */
export type Severity = "error" | "warning" | "note";
/** When the real tools show a fault. `validate` includes `init`, and a playbook's run is `apply`. */
export type Stage = "validate" | "plan" | "apply" | "runtime";
export interface Report {
    version: 1;
    /** By file, then position. */
    diagnostics: Diagnostic[];
    not_checked: NotChecked[];
    summary: Summary;
    /** Present if `Config.baseline` or the configuration names one. */
    baseline?: BaselineUse;
    /** The report in `Config.format`. */
    rendered?: string;
}
export interface BaselineUse {
    file: string;
    /** Version 1 may hide a new failure at an old place, and is best written anew. */
    version: 1 | 2;
    /** Its entries that hid nothing. Empty unless the whole project is checked. */
    unmatched: {
        file: string;
        rule: string;
    }[];
}
export interface Diagnostic extends Location {
    rule: string;
    severity: Severity;
    message: string;
    help?: string;
    related: Related[];
    /** The folder of the Terraform root or the file of the playbook. Of several, the first. */
    root?: string;
    /** The first of `instances`, or else the resource or module call that holds the place. */
    address?: string;
    /** The addresses of all that have the fault, or the names of tasks. None if it shows whatever the inputs are. */
    instances: string[];
    /** The tfvars files or inventories under which it shows, where there is a choice. */
    scenarios: string[];
    /** Stays the same when lines move. */
    fingerprint: string;
    fails_at: Stage;
    /** A phrase that the real tool prints. `…` stands for any text. */
    real_error?: string;
    /** The fault vanishes once what it waits for exists. */
    first_run_only: boolean;
    fix?: Fix;
}
export interface Location {
    file: string;
    range: Range;
}
/** The end is exclusive. */
export interface Range {
    start: Position;
    end: Position;
}
/** Both start at 1. Columns count UTF-16 units, and a byte order mark is not counted. */
export interface Position {
    line: number;
    column: number;
}
export interface Related extends Location {
    /** In this order: other places that take part, the way that the values came, and the module calls that lead here. */
    kind: "place" | "trail" | "call";
    message: string;
}
export interface Fix {
    /** It does what the author must have meant. Any other needs a review. */
    safe: boolean;
    /** In order of position, none overlapping. The text has the file's own line ends. */
    edits: Edit[];
}
export interface Edit extends Location {
    text: string;
}
/** Something that could not be looked at, so that silence about it means nothing. */
export interface NotChecked {
    /** Such as `module-not-on-disk`. */
    kind: string;
    file: string;
    message: string;
}
export interface Summary {
    files: number;
    roots: number;
    resources: number;
    playbooks: number;
    tasks: number;
    errors: number;
    warnings: number;
    notes: number;
    /** Findings that an ignore comment silenced. */
    suppressed: number;
    /** Findings that the baseline holds. */
    baselined: number;
    /** Findings that `Config.since` has too. */
    earlier: number;
    /** The entries of `Report.not_checked`. */
    gaps: number;
}
export interface Rendered {
    /** One for each format asked for, in the same order. Each is empty or ends with a newline. */
    outputs: string[];
    summary: Summary;
}
export interface Evaluation {
    /** False for an evaluation error. */
    ok: boolean;
    /** The value as JSON, or `(unknown: why)`, or the error in words. It ends with a newline. */
    text: string;
}
export interface RuleTests {
    /** The ids of the rules whose examples all pass. */
    passed: string[];
    failed: {
        id: string;
        reason: string;
    }[];
    rendered: string;
}
export interface Rule {
    id: string;
    family: string;
    /** The highest that the rule gives. */
    severity: Severity;
    fails_at: Stage;
    /** One sentence of Markdown. */
    summary: string;
    /** The Markdown that follows the summary. */
    details: string;
    real_errors: string[];
    /** The files of a project that has the fault. */
    bad: Record<string, string>;
    /** The same, mended. */
    good: Record<string, string>;
    /** Whether both are fragments, to be checked with `partial`. */
    partial: boolean;
}
export interface Diagnosis {
    /** Each error of the log, in its order. */
    errors: Answer[];
    /** The causes of all of them, each rule once and the most likely first. */
    causes: Cause[];
    /** The answer for a terminal. */
    rendered: string;
}
/** An error that has neither `causes` nor `outside` is not recognised. */
export interface Answer {
    /** The log's own words, cut when long. */
    quote: string;
    /** The most likely first. If one is confirmed, all are. */
    causes: Cause[];
    /** Several rules know the error, and none finds its fault in the resource that it names. No cause is then likelier. */
    is_undecided: boolean;
    /** A cause that is no fault of the files. */
    outside: Outside | null;
    /** Unless a cause is confirmed: the resource that the error names, for each scenario that has it. */
    resources: NamedResource[];
}
export interface Outside {
    /** Such as `quota`, `permission`, `already-exists`, `state-lock` or `credentials`. */
    kind: string;
    summary: string;
    help: string;
}
export interface NamedResource extends Location {
    /** For a resource of a module that is not on disk, that of the module's call. */
    address: string;
    scenario: string | null;
    /** Each argument's value, on one line and without secrets. */
    values: Record<string, string>;
}
export interface Cause {
    rule: string;
    summary: string;
    details: string;
    /** The rule's phrase that the log holds. It is empty where only a finding's place and value point to the rule. */
    phrase: string;
    /** What the rule finds in the project, if one was given, and the log does not contradict. */
    diagnostics: Diagnostic[];
    /** What the log names agrees with `diagnostics`. */
    is_confirmed: boolean;
}
export interface Fixed {
    /** The new text of each file that changed, by its path in the project. */
    files: Record<string, string>;
    /** A unified diff of the changes, with secrets hidden. */
    diff: string;
    applied: number;
    /** Fixes that were left out because they are not safe. */
    withheld: number;
}
export interface Baseline {
    /** What to write to the baseline file. */
    text: string;
    findings: number;
}
export interface AddressPlan {
    version: 1;
    /** A network appears once for each root or playbook, and each scenario, that declares or uses it. */
    networks: PlannedNetwork[];
    /** The files and modules that were not read, and may hold more. */
    not_checked: NotChecked[];
    /** The plan as a tree of text. */
    rendered: string;
}
/** Where something is written. A default, and a record of the facts, are written nowhere. */
export interface Placed {
    file?: string;
    range?: Range;
}
export interface Planned extends Placed {
    /** Its name in the cloud, if that is known. */
    name: string | null;
    /** The resource, module call or task that makes it. */
    address: string | null;
    /** The other root, or the file of facts, that it is known from. */
    known_from: string | null;
}
export interface PlannedNetwork extends Planned {
    cloud: "google" | "aws" | "azure";
    root: string;
    scenario: string | null;
    /** False for a network that is only named. */
    is_declared: boolean;
    /** Its own bounds, and the ranges that belong to no subnet. */
    ranges: PlannedRange[];
    subnets: PlannedSubnet[];
    clusters: PlannedCluster[];
    /** The names, or else the addresses, of the networks that it is peered with. */
    peers: string[];
    /** Blocks that nothing takes, the largest first. */
    free: string[];
    /** Why `free` is empty though there may be room, such as "a range is not known". */
    free_unknown_because: string | null;
}
export interface PlannedSubnet extends Planned {
    /** Its region or zone. */
    location: string | null;
    ranges: PlannedRange[];
}
export interface PlannedRange extends Placed {
    cidr: string;
    role: "network" | "primary" | "secondary" | "reserved" | "control_plane" | "pods" | "services";
    /** The name of a secondary range. */
    name: string | null;
    used_by: RangeUse[];
    /** The other ranges of the network that it overlaps. */
    overlaps: string[];
    /** The ranges of other networks that it overlaps, and that a peering brings it together with. */
    peer_overlaps: {
        cidr: string;
        network: string;
    }[];
    is_outside_network: boolean;
    /** No file gives it: it is the cloud's default. */
    is_default: boolean;
}
export interface RangeUse {
    /** The cluster's name, or else its address. */
    cluster: string;
    purpose: "nodes" | "pods" | "services" | "control_plane";
    nodes_that_fit: number | null;
    /** The density that `nodes_that_fit` rests on. */
    pods_per_node: number | null;
    /** The fewer nodes that fit in the other range that they need: the Pod range, or the subnet. */
    capped_at: number | null;
}
export interface PlannedCluster extends Planned {
    location: string | null;
    /** The names of its node pools. */
    pools: string[];
}
export interface UnitList {
    version: 1;
    units: Unit[];
    /** The list for a terminal. */
    rendered: string;
    /** The roots and their scenarios as the text of a `.preapply.hcl`. */
    configuration: string;
}
/** Something that is checked by itself. */
export interface Unit {
    kind: "root" | "module" | "playbook" | "tasks";
    path: string;
    /** What its files lack is an error in one that is `whole`, a warning if `unproven`, and unknown in a `fragment`. */
    standing: "whole" | "unproven" | "fragment";
    /** For and against its being run as it stands, the strongest first. */
    evidence: {
        rank: "configuration" | "use" | "structure" | "hint";
        is_against: boolean;
        text: string;
    }[];
    /** Each with the files of values that it loads, and with what is guessed or unknown about it. */
    scenarios: {
        name?: string;
        files: string[];
        notes: string[];
    }[];
}
/** An expression that is more than a literal, with what it evaluates to. */
export interface Evaluated {
    range: Range;
    /** Those with the same values are together. A value is HCL that is cut when long, and has no secrets. */
    environments: {
        names: string[];
        values: string[];
    }[];
}
/** Keeps its work from one call to the next, and redoes only what a change touches. */
export interface Checker {
    /** `changed` has every path at which the files differ from the last call's. Without it, all are read and compared. */
    validate(config: string | Config, changed?: string[]): Report;
    /** The expression `at` a position, if there is one. Without `at`: each argument of the file that has a known value. */
    values(config: string | Config, where: {
        file: string;
        at?: Position;
    }, changed?: string[]): Evaluated[];
    /** Lets go of all that it keeps. */
    free(): void;
}
/** A mistake of the caller's, or in `.preapply.hcl` or the baseline. The message is one line. */
export interface UsageError extends Error {
    name: "UsageError";
}
/** The exports of the wasm module. All are synchronous, none writes a file, and each may throw a `UsageError`. */
export interface Core {
    validate(config: string | Config): Report;
    /** One check in several formats, without the cost of a `Report`. */
    render(config: string | Config, formats: Format[]): Rendered;
    /** The value of a Terraform expression, in the scope of the module in the working folder, if any. */
    evaluate(expression: string, config?: string | Config): Evaluation;
    /** Applies the safe fixes, or with `unsafe` all, again and again until none is left. */
    fix(config: string | Config, unsafe?: boolean): Fixed;
    /** A baseline of all that is found now. `Config.baseline` is not read, so its file need not exist. */
    baseline(config: string | Config): Baseline;
    /** The networks of a project, and what takes their addresses. */
    networks(config: string | Config): AddressPlan;
    /** What is taken to be run, with which inputs, and on what evidence. */
    units(config: string | Config): UnitList;
    /** The cause of a pasted error or a whole log, and with `config` the findings that explain it. */
    why(log: string, config?: string | Config): Diagnosis;
    /** Every rule, family by family. With `config`, the project's own come last. */
    rules(config?: Config): Rule[];
    /** A rule's page, as Markdown that also reads well in a terminal. */
    explain(id: string, config?: Config): string;
    /** Runs the examples of the project's own rules. */
    testRules(config: Config): RuleTests;
    createChecker(): Checker;
}
