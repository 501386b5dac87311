// Where a comment can stand without becoming part of a string. Lines count from 0.

const indentOf = (line: string) => line.search(/\S|$/);

/** The line to put before the one at `line`, if the file has comments. */
export function ignoreComment(rule: string, file: string, text: string, at: number) {
  const lines = text.split(/\r?\n/).slice(0, at + 1);
  const end = text.includes("\r\n") ? "\r\n" : "\n";
  // Ansible drops the line end after a comment, but not the spaces before it.
  if (file.endsWith(".j2")) return { line: at, text: `{# preapply:ignore ${rule} #}${end}` };
  const isHcl = /\.(tf|tofu|tfvars|hcl)$/.test(file);
  if (!isHcl && !/\.ya?ml$/.test(file)) return undefined;
  const line = isHcl ? startOfHeredoc(lines) : startOfScalar(lines);
  return { line, text: `${lines[line]?.match(/^[ \t]*/)?.[0] ?? ""}# preapply:ignore ${rule}${end}` };
}

/** The last of `lines`, or the one that opens the heredoc in which that is. */
function startOfHeredoc(lines: string[]): number {
  let open: { line: number; name: string } | undefined;
  for (const [line, text] of lines.slice(0, -1).entries()) {
    const name = text.match(/<<-?([\w-]+)$/)?.[1];
    if (open?.name === text.trim()) open = undefined;
    else if (name) open ??= { line, name };
  }
  return open?.line ?? lines.length - 1;
}

/** The last of `lines`, or the one that starts the value which goes on there. */
function startOfScalar(lines: string[]): number {
  let start = lines.length - 1;
  let indent = indentOf(lines[start] ?? "");
  for (let line = start - 1; line >= 0; line -= 1) {
    const text = lines[line] ?? "";
    if (/^\s*(#|$)/.test(text) || indentOf(text) >= indent) continue;
    const [, lead = "", key, value] = text.match(/^([\s-]*)([^\s:]+:(?: +|$))?(.*)$/) ?? [];
    // Beside `- key: value` stand the other keys of its item.
    if (value && !/^[#&]/.test(value) && (key === undefined || indent > lead.length)) start = line;
    indent = indentOf(text);
  }
  return start;
}
