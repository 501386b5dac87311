/* tslint:disable */
/* eslint-disable */

export function __wbg_reset_state(): void;

export function baseline(config: any): any;

export function evaluate(expression: any, config: any): any;

export function explain(id: any): string;

export function fix(config: any, allow_unsafe: any): any;

export function networks(config: any): any;

export function render(config: any, formats: any, is_last_call: boolean): any;

export function rules(): any;

export function validate(config: any): any;

export function why(log: any, config: any): any;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly memcmp: (a: number, b: number, c: number) => number;
    readonly baseline: (a: any) => [number, number, number];
    readonly evaluate: (a: any, b: any) => [number, number, number];
    readonly explain: (a: any) => [number, number, number, number];
    readonly fix: (a: any, b: any) => [number, number, number];
    readonly networks: (a: any) => [number, number, number];
    readonly render: (a: any, b: any, c: number) => [number, number, number];
    readonly rules: () => [number, number, number];
    readonly throw_on_panic: () => void;
    readonly validate: (a: any) => [number, number, number];
    readonly why: (a: any, b: any) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
