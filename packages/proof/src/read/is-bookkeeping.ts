import { snakeCase } from "change-case";

const KNOWN =
  /^(flyway_schema_history|alembic_version|goose_db_version|schema_versions?|databasechangelog(lock)?|sequelize_meta|ar_internal_metadata|atlas_schema_revisions|yoyo_(log|lock|version|migration)|pgmigrations)$/;
const SAYS_MIGRATIONS =
  /(^|_)migrations(_|$)|(^|_)migration_(history|log|lock|versions?)$|^(schema_)?migration$/;

/** A migration tool's own table gains a row with every migration, which is no change to the data. */
export const isBookkeeping = (table: string) =>
  [KNOWN, SAYS_MIGRATIONS].some((pattern) => pattern.test(snakeCase(table)));
