/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const baseline: (a: any) => [number, number, number];
export const evaluate: (a: any, b: any) => [number, number, number];
export const explain: (a: any) => [number, number, number, number];
export const fix: (a: any, b: any) => [number, number, number];
export const networks: (a: any) => [number, number, number];
export const render: (a: any, b: any) => [number, number, number];
export const rules: () => [number, number, number];
export const throw_on_panic: () => void;
export const validate: (a: any) => [number, number, number];
export const why: (a: any, b: any) => [number, number, number];
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __wbindgen_exn_store: (a: number) => void;
export const __externref_table_alloc: () => number;
export const __wbindgen_externrefs: WebAssembly.Table;
export const __externref_table_dealloc: (a: number) => void;
export const __wbindgen_start: () => void;
