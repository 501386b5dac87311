// The language server. It is a bundle of its own, so that a plain check never loads the protocol's library.

import { createConnection } from "vscode-languageserver/node";
import { loadCore } from "../load-core.js";
import { serve } from "./server.js";

loadCore("lasting");
serve(createConnection(process.stdin, process.stdout));
