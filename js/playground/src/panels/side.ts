// The panels beside the editor. The findings are always kept up to date, and the others while they are in view.

import type { Diagnostic, Fix } from "../../../src/types.js";
import { ask } from "../core/client.js";
import type { Fixes } from "../editor/fixes.js";
import { mark } from "../editor/marks.js";
import type { Workspace } from "../editor/workspace.js";
import { EXAMPLES } from "../project/examples.js";
import type { Project } from "../project/project.js";
import { recall, remember } from "../project/storage.js";
import { badge } from "../ui/badge.js";
import { byId, fill } from "../ui/dom.js";
import { FileTabs } from "../ui/file-tabs.js";
import { tell } from "../ui/notice.js";
import { setSelected, steerByKeys } from "../ui/tabs.js";
import { drawFindings, summaryLine } from "./findings.js";
import { type Actions, refresher } from "./panel.js";
import { drawPlan } from "./plan.js";
import { RuleList } from "./rules.js";
import { drawDiagnosis } from "./why.js";

const PANELS = ["findings", "plan", "why", "rules"] as const;
export type Panel = (typeof PANELS)[number];

export class Side implements Actions {
  private readonly log = byId<HTMLTextAreaElement>("log");
  private readonly fileTabs: FileTabs;
  private readonly rules: RuleList;
  private readonly refresh: Record<Panel, () => Promise<void>>;
  private shown: Panel = "findings";
  /** How far each panel was scrolled when it was left. On a narrow screen it is the page that scrolls. */
  private readonly places = new Map<Panel, { inPanel: number; inPage: number }>();
  private loadedRevision = -1;
  private checked = { revision: -1, findings: [] as Diagnostic[] };

  constructor(
    private readonly workspace: Workspace,
    private readonly fixes: Fixes,
    open: (project: Project) => void,
  ) {
    this.fileTabs = new FileTabs(workspace);
    this.rules = new RuleList((project) => {
      this.show("findings");
      open(project);
    });
    this.refresh = {
      findings: refresher(workspace, {
        element: byId("findings"),
        ask: () => ask("check", workspace.project),
        draw: ({ report, wanted }) => {
          drawFindings(byId("findings"), report, wanted, this);
          this.announce(report.diagnostics, summaryLine(report.summary));
        },
        onFailure: () => this.announce([], "Not checked"),
      }),
      plan: refresher(workspace, {
        element: byId("plan"),
        ask: () => ask("networks", workspace.project),
        draw: (plan) => drawPlan(byId("plan"), plan, this),
      }),
      why: refresher(workspace, {
        element: byId("why"),
        ask: async () => (this.log.value.trim() ? ask("why", this.log.value, workspace.project) : undefined),
        draw: (diagnosis) => drawDiagnosis(byId("why"), diagnosis, this),
      }),
      rules: () => this.rules.refresh(),
    };

    steerByKeys(byId("panel-tabs"));
    for (const panel of PANELS) byId(`${panel}-tab`).onclick = () => this.show(panel);
    this.log.value = String(recall("sessionStorage", "v1.log") ?? "");
    this.log.oninput = () => this.logChanged();
    workspace.on("load", () => {
      this.loadedRevision = workspace.revision;
      for (const panel of ["findings", "plan", "why"] as const) {
        this.places.delete(panel);
        byId(`${panel}-panel`).scrollTop = 0;
      }
    });
    workspace.on("switch", () => this.markEditor());
    workspace.on("change", () => {
      for (const panel of new Set<Panel>(["findings", this.shown])) this.refresh[panel]();
    });
  }

  show(panel: Panel): void {
    this.places.set(this.shown, { inPanel: byId(`${this.shown}-panel`).scrollTop, inPage: scrollY });
    this.shown = panel;
    for (const each of PANELS) {
      setSelected(byId(`${each}-tab`), each === panel);
      byId(`${each}-panel`).hidden = each !== panel;
    }
    const { inPanel = 0, inPage = 0 } = this.places.get(panel) ?? {};
    byId(`${panel}-panel`).scrollTop = inPanel;
    if (inPage > 0) scrollTo({ top: inPage });
    if (panel !== "findings") this.refresh[panel]();
  }

  /** Follows an address such as `#why` or `#rules/for-each-type`. Any other means nothing. */
  goTo(place: string): void {
    const [name, rule] = place.split("/");
    const panel = PANELS.find((each) => each === name);
    if (panel === "rules" && rule) this.showRule(rule);
    else if (panel) this.show(panel);
  }

  /** For when the control that had the focus is gone. The editor would bring up a phone's keyboard. */
  focus(): void {
    byId(`${this.shown}-tab`).focus({ preventScroll: true });
  }

  turnPartialOn(): void {
    this.workspace.setPartial(true);
    this.focus();
  }

  /** Puts an example's error in the box, unless the user has pasted one. */
  suggestLog(log = ""): void {
    if (this.log.value !== "" && !EXAMPLES.some(({ error }) => error === this.log.value)) return;
    this.log.value = log;
    this.logChanged();
  }

  reveal: Actions["reveal"] = (location) => this.workspace.reveal(location);
  previewFix: Actions["previewFix"] = (fix) => this.fixes.preview(fix);

  applyFix(fix: Fix): void {
    // A fix's positions only hold in the text that was checked.
    const isCurrent = this.isChecked && byId(this.shown).ariaBusy !== "true";
    if (isCurrent) this.fixes.apply(fix);
    else tell("The files have changed and are being checked. Try again in a moment.");
  }

  showRule(id: string): void {
    this.show("rules");
    this.rules.show(id);
  }

  private get isChecked(): boolean {
    return this.checked.revision === this.workspace.revision;
  }

  private logChanged(): void {
    remember("sessionStorage", "v1.log", this.log.value);
    if (this.shown === "why") this.refresh.why();
  }

  private announce(findings: Diagnostic[], summary: string): void {
    this.checked = { revision: this.workspace.revision, findings };
    // A screen reader speaks each time that it is set.
    if (byId("summary").textContent !== summary) byId("summary").textContent = summary;
    fill(byId("findings-count"), findings.length > 0 && badge(findings));
    this.fileTabs.count(findings);
    this.markEditor();
    const first = findings.find(({ file }) => file === this.workspace.active);
    if (first && this.workspace.revision === this.loadedRevision) this.workspace.scrollTo(first.range);
  }

  private markEditor(): void {
    if (this.isChecked) mark(this.workspace, this.checked.findings, (fix) => this.applyFix(fix));
  }
}
