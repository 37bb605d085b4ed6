import type { Profile, RowPair } from "../compare/match-rows.ts";
import type { Carrier, FieldClaim, Table } from "../types.ts";

/** What the checks of one field's values share. */
export interface Trace {
  claim: FieldClaim;
  /** In pipeline order. */
  carriers: Carrier[];
  profileOf(table: Table): Profile;
  /** The rows that the checks so far have matched, and so have compared. */
  links: { from: Table; to: Table; pairs: RowPair[] }[];
}
