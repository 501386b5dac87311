// Which files go into a share link.

import { gitIgnores } from "./ignored.js";
import type { Project } from "./project.js";

/** Files that exist to hold a secret, whatever their text looks like. */
const SECRET_FILES = [
  /(^|[/._-])(secrets?|credentials?|creds|passw(or)?ds?|pass|tokens?|kubeconfig|vault)([/._-]|$)/i,
  /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)|\.env(\..*)?|\.envrc|\.netrc|\.terraformrc|\.kube\/config)$/,
  /\.(key|pem|p12|pfx|env|tfrc)$/,
];

/** Why each file that stays out of a link by default does. `holdingSecrets` are those whose text shows one. */
export function reasonsToWithhold({ files }: Project, holdingSecrets: string[]): Map<string, string> {
  const isIgnored = gitIgnores(files);
  const reasonFor = (path: string) => {
    if (holdingSecrets.includes(path)) return "holds a secret";
    if (isIgnored(path)) return "ignored by git";
    // Code is judged by its text: `secrets.tf` only says where secrets go.
    const isNamedSo = !/\.(tf|tofu)$/.test(path) && SECRET_FILES.some((name) => name.test(path));
    return isNamedSo ? "named like a secret" : undefined;
  };
  return new Map(
    files.flatMap(([path]) => {
      const reason = reasonFor(path);
      return reason ? [[path, reason]] : [];
    }),
  );
}

/** The project with only the names of the `withheld` files, so that they count as unknown and not as missing. */
export function without(project: Project, withheld: Set<string>): Project | undefined {
  const files = project.files.filter(([path]) => !withheld.has(path));
  const active = withheld.has(project.active) ? files[0]?.[0] : project.active;
  return active === undefined ? undefined : { ...project, files, active, unread: [...project.unread, ...withheld] };
}
