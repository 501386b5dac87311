// The address plan: each network's ranges as bars on a common axis.

import type { AddressPlan, Placed, Planned, PlannedNetwork, PlannedRange, RangeUse } from "../../../src/types.js";
import { type Child, fill, h, icon } from "../ui/dom.js";
import { counted } from "../ui/words.js";
import { Axis, type Block, blockOf, type Extent, sharedPart } from "./axis.js";
import { gaps } from "./findings.js";
import { type Actions, emptyState, placeLink } from "./panel.js";

const MOST_FREE_BLOCKS = 4;

const CLOUDS = { google: "Google network", aws: "AWS VPC", azure: "Azure network" };
const PURPOSES = { nodes: "Nodes", pods: "Pods", services: "Services", control_plane: "Control plane" };
const ROLES: Record<PlannedRange["role"], string> = {
  network: "Network range",
  primary: "Primary range",
  secondary: "Secondary range",
  reserved: "Reserved range",
  control_plane: "Control plane",
  pods: "Pod range",
  services: "Service range",
};

export function drawPlan(element: HTMLElement, { networks, not_checked }: AddressPlan, actions: Actions): void {
  const none = "Declare a network, subnet or cluster on Google Cloud, AWS or Azure, and its ranges are drawn here.";
  const sections = networks.map((network) => networkSection(network, actions));
  const hasGaps = not_checked.length > 0;
  const empty = hasGaps
    ? emptyState("note", "No networks in what could be read")
    : emptyState("plan", "No networks", none);
  fill(element, ...(sections.length > 0 ? sections : [empty]), hasGaps && gaps(not_checked, true));
}

function networkSection(network: PlannedNetwork, actions: Actions): HTMLElement {
  const { ranges, subnets, clusters, peers, root, scenario } = network;
  const blocks = [...ranges, ...subnets.flatMap((subnet) => subnet.ranges)].flatMap(({ cidr }) => blockOf(cidr) ?? []);
  const axes = new Map(
    [...new Set(blocks.map(({ version }) => version))].map((version) => {
      const own = blocks.filter((block) => block.version === version);
      return [version, new Axis(own, version)];
    }),
  );
  const rows = (some: PlannedRange[]) =>
    some.map((range) => {
      const block = blockOf(range.cidr);
      const axis = block && axes.get(block.version);
      return block && axis && rangeRow(range, block, axis, actions);
    });
  const remarks = [root !== "." && root, scenario && `with ${scenario}`, !network.is_declared && "not declared here"];
  const notes = [
    ...clusters.map((cluster) => heading("h4", "Cluster", cluster, [cluster.location], actions)),
    peers.length > 0 && h("p.muted", {}, `Peered with ${peers.join(", ")}`),
    freeBlocks(network),
  ];

  return h(
    "section.network",
    {},
    heading("h3", CLOUDS[network.cloud], network, remarks, actions),
    ...Array.from(axes.values(), ruler),
    blocks.length === 0 && h("p.muted", {}, "None of its ranges is known from these files."),
    ranges.length > 0 && h("div.group", {}, ...rows(ranges)),
    ...subnets.map((subnet) =>
      h(
        "div.group",
        {},
        heading("h4", "Subnet", subnet, [subnet.location], actions),
        ...rows(subnet.ranges),
        subnet.ranges.length === 0 && h("p.muted", {}, "Its range is not known from these files."),
      ),
    ),
    notes.some(Boolean) && h("div.group", {}, ...notes),
  );
}

function freeBlocks({ free, free_unknown_because }: PlannedNetwork): Child {
  if (free_unknown_because) return h("p.muted", {}, `What is free is not known, as ${free_unknown_because}.`);
  const [largest, rest] = [`Free: ${free.slice(0, MOST_FREE_BLOCKS).join(", ")}`, free.slice(MOST_FREE_BLOCKS)];
  if (rest.length === 0) return free.length > 0 && h("p.muted", {}, largest);
  return h("details.free.muted", {}, h("summary", {}, `${largest} and ${rest.length} more`), rest.join(", "));
}

function heading(tag: "h3" | "h4", kind: string, thing: Planned, remarks: Child[], actions: Actions): HTMLElement {
  const said = [...remarks, thing.known_from && `from ${thing.known_from}`].filter(Boolean).join(" · ");
  const title = h(tag, {}, h("span.muted", {}, `${kind} `), thing.name ?? thing.address ?? "(unknown)");
  return h("header", {}, title, h("span.muted", {}, said), sourceLink(thing, actions));
}

function sourceLink({ file, range }: Placed, actions: Actions): HTMLElement | undefined {
  return file && range ? placeLink({ file, range }, actions) : undefined;
}

function ruler({ first, last, cuts }: Axis): HTMLElement {
  const remark = cuts.length > 0 ? "to scale, with long gaps cut" : "to scale";
  return h("div.ruler", {}, h("span.cidr", {}, first), h("span", {}, remark), h("span.cidr", {}, last));
}

function rangeRow(range: PlannedRange, block: Block, axis: Axis, actions: Actions): HTMLElement {
  const link = sourceLink(range, actions);
  const rivals = [...range.overlaps, ...range.peer_overlaps.map(({ cidr }) => cidr)];
  const shared = rivals.flatMap((other) => blockOf(other) ?? []).map((other) => sharedPart(block, other));
  const clashes = [
    ...(range.is_outside_network ? ["Lies outside its network"] : []),
    ...range.overlaps.map((other) => `Overlaps ${other}`),
    ...range.peer_overlaps.map(({ cidr, network }) => `Overlaps ${cidr} of ${network}, by peering`),
  ];
  const track = h(
    "div.track",
    { ariaHidden: "true", onclick: link ? () => link.click() : null },
    ...axis.cuts.map((extent) => stretch("cut", extent)),
    stretch("bar", axis.extentOf(block)),
    ...shared.map((part) => stretch("overlap", axis.extentOf(part))),
  );
  const size = block.version === 4 && counted(block.end - block.start, "address", "addresses");
  return h(
    `div.range.for-${range.used_by[0]?.purpose ?? range.role}`,
    {},
    h(
      "header",
      {},
      h("strong.cidr", {}, range.cidr),
      h("span", {}, range.name ?? ROLES[range.role], range.is_default && " (default)"),
      h("span.size.muted", {}, size),
      link,
    ),
    track,
    ...clashes.map((clash) => h("p.clash", {}, icon("error"), clash)),
    ...range.used_by.map(usage),
  );
}

function stretch(kind: string, { left, width }: Extent): HTMLElement {
  const element = h(`span.${kind}`);
  element.style.setProperty("--left", `${left}%`);
  element.style.setProperty("--width", `${width}%`);
  return element;
}

function usage({ cluster, purpose, nodes_that_fit, pods_per_node, capped_at }: RangeUse): HTMLElement {
  const room = nodes_that_fit === null ? [] : [": room for ", h("strong", {}, counted(nodes_that_fit, "node"))];
  const density = pods_per_node !== null && ` at ${pods_per_node} Pods each`;
  const cap = capped_at !== null && `, but the ${purpose === "pods" ? "subnet" : "Pod range"} holds only ${capped_at}`;
  return h("p.use", {}, `${PURPOSES[purpose]} of ${cluster}`, ...room, density, cap);
}
