// Starts the language server that the extension carries.

import { type ExtensionContext, workspace } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

/** By name and not by language, as the languages' names come from other extensions. */
const FILES = ["**/*.{tf,tofu,tfvars,hcl,tftpl,tpl,tmpl,j2,yml,yaml,json,ini,cfg,sh}", "**/{group,host}_vars/**"];

export async function activate(context: ExtensionContext): Promise<void> {
  const server = { module: context.asAbsolutePath("js/dist/lsp.cjs"), transport: TransportKind.stdio };
  const client = new LanguageClient("preapply", server, {
    documentSelector: FILES.map((pattern) => ({ scheme: "file", pattern })),
    middleware: {
      provideInlayHints: (document, range, token, next) =>
        workspace.getConfiguration("preapply", document).get("inlayHints") ? next(document, range, token) : [],
    },
  });
  context.subscriptions.push(client);
  await client.start();
}
