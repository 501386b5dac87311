import * as glue from "../dist/core.js";
import type { Core } from "./types.js";
export declare function instantiate(wasm: BufferSource): void;
export declare function instantiateAsync(wasm: glue.InitInput): Promise<void>;
export declare const core: Core;
/** For a process that then exits: the run's memory is never freed. */
export declare const renderLast: Core["render"];
