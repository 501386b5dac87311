// The output of `terraform providers schema -json`, and what we add to it. docs/packs.md describes a check.

export type CtyType = string | ["list" | "set" | "map", CtyType] | ["object", Record<string, CtyType>];

export interface Attribute {
  type?: CtyType;
  nested_type?: Nested & Block;
  required?: boolean;
  optional?: boolean;
  computed?: boolean;
  sensitive?: boolean;
  /** No more than its name is known. */
  unconfirmed?: boolean;
}

export interface Nested {
  nesting_mode: string;
  min_items?: number;
  max_items?: number;
}

export interface Block {
  attributes?: Record<string, Attribute>;
  block_types?: Record<string, Nested & { block: Block }>;
}

export type Check = Record<string, unknown>;

/** By path, as in `disk.0.size`, where `0` stands for each item and the empty path for the whole. */
export type Checks = Record<string, Check[]>;

export interface TypeSchema {
  block: Block;
  checks?: Checks;
}

export const SECTIONS = ["resource_schemas", "data_source_schemas", "ephemeral_resource_schemas"] as const;

export type Section = (typeof SECTIONS)[number];

export type ProviderSchema = { provider?: TypeSchema } & { [section in Section]?: Record<string, TypeSchema> };
