service = "BigQuery"

fact "bigquery_types" {
  value = [
    "STRING", "BYTES", "INTEGER", "INT64", "FLOAT", "FLOAT64", "BOOLEAN", "BOOL", "TIMESTAMP", "DATE", "TIME", "DATETIME", "GEOGRAPHY", "NUMERIC",
    "BIGNUMERIC", "DECIMAL", "BIGDECIMAL", "JSON", "RECORD", "STRUCT", "RANGE", "INTERVAL", "FOREIGN",
  ]
}

rule "bigquery-schema-invalid" {
  summary = "A table's schema is no list, repeats a column, or has a type or a mode that BigQuery lacks."
  on      = "google_bigquery_table.schema"
  let {
    columns = kind(json(self)) == "list" ? json(self) : []
    column  = each.value
  }
  each        = concat(columns, flatten(columns[*].fields))
  real_errors = ["Invalid value for type", "Invalid value for mode", "already exists in schema", "is type RECORD but has no schema"]
  source      = "https://cloud.google.com/bigquery/docs/reference/rest/v2/tables#tablefieldschema"
  check {
    each        = [self]
    require     = kind(json(self)) != "map"
    at          = self
    message     = "the schema is a list of columns, with no object around it"
    real_errors = "cannot unmarshal object into Go value of type []*bigquery.TableFieldSchema"
  }
  check {
    require = one_of(column.type, fact.bigquery_types)
    at      = column.type
    message = "${column.type} is no type for the column ${column.name}"
    help    = startswith(upper(column.type), "ARRAY") ? "give the type of the items, and the mode REPEATED" : ""
    suggest = fact.bigquery_types
    # SQL has more names for the types, and new types come.
    warning_unless = matches(upper(column.type), "^(ARRAY|VARCHAR|TEXT|DOUBLE|NUMBER|LONG|OBJECT)")
  }
  check {
    when    = is_set(column.mode)
    require = one_of(column.mode, ["NULLABLE", "REQUIRED", "REPEATED"])
    at      = column.mode
    message = "a column's mode is NULLABLE, REQUIRED or REPEATED, not ${column.mode}"
  }
  check {
    when    = one_of(column.type, ["RECORD", "STRUCT"])
    require = length(column.fields) > 0
    at      = column.type
    message = "the record ${column.name} has no `fields`"
  }
  check {
    each    = columns
    unique  = [resource, lower(column.name)]
    at      = column.name
    message = "the schema has the column ${column.name} twice"
  }
  example = <<-EOT
    resource "google_bigquery_table" "orders" {
  -   schema = jsonencode([{ name = "id", type = "VARCHAR" }])
  +   schema = jsonencode([{ name = "id", type = "STRING" }])
  ?   schema = jsonencode([{ name = "id", type = var.unknown }])
    }
  EOT
}

rule "bigquery-column-missing" {
  summary = "A table is partitioned or clustered by a column that it lacks, or that has the wrong type."
  on      = ["google_bigquery_table.time_partitioning.field", "google_bigquery_table.range_partitioning.field", "google_bigquery_table.clustering"]
  let {
    columns = json(resource.schema)
    column  = [for it in columns : it if lower(it.name) == lower(self)][0]
  }
  when        = is_set(self) && kind(columns) == "list" && length(columns) > 0 && !startswith(self, "_") && !is_set(resource.materialized_view)
  at          = self
  real_errors = ["The field specified for partitioning cannot be found in the schema", "The field specified for clustering cannot be found in the schema", "The field specified for time partitioning can only be of type"]
  source      = "https://cloud.google.com/bigquery/docs/reference/rest/v2/tables#timepartitioning"
  check {
    require = one_of(self, columns[*].name)
    message = "the schema of ${resource} has no column ${self}"
    suggest = columns[*].name
  }
  check {
    on      = "google_bigquery_table.time_partitioning.field"
    require = one_of(column.type, ["TIMESTAMP", "DATE", "DATETIME"])
    message = "${self} is of the type ${column.type}, and partitions by time need TIMESTAMP, DATE or DATETIME"
  }
  example = <<-EOT
    resource "google_bigquery_table" "orders" {
      schema = jsonencode([{ name = "created_at", type = "TIMESTAMP" }])
      time_partitioning {
  -     field = "created"
  +     field = "created_at"
  ?     field = var.unknown
      }
    }
  EOT
}

rule "bigquery-view-legacy-sql" {
  summary     = "A view is written in GoogleSQL, and is read as legacy SQL."
  on          = "google_bigquery_table.view"
  when        = matches(self.query, "(?i)(from|join)\\s+`")
  require     = self.use_legacy_sql == false
  at          = default(self.use_legacy_sql, self.query)
  message     = "backticks are GoogleSQL, and a view is legacy SQL by default"
  help        = "set `use_legacy_sql = false`"
  real_errors = "Try using standard SQL"
  source      = "https://cloud.google.com/bigquery/docs/reference/rest/v2/tables#viewdefinition"
  # From version 7 the provider leaves the default to the API.
  warning_unless = self.use_legacy_sql || !provider_at_least("7.0")
  example        = <<-EOT
    resource "google_bigquery_table" "recent" {
      view {
        query          = "SELECT * FROM `shop.orders`"
  -     use_legacy_sql = true
  +     use_legacy_sql = false
  ?     use_legacy_sql = var.unknown
      }
    }
  EOT
}
