import type { Workflow } from "@baton-orchestrator/core";
import type { Place, Role } from "@baton-orchestrator/precedent";

interface Direction {
  /** The differences that call for it. */
  kinds: Workflow["expect"];
  /** From the first to merge to the last. A role that is not here follows the others. */
  roles: Role[][];
  /** Among stages of one rank, the one furthest downstream goes first. */
  upstream?: boolean;
  reason: string;
  caution?: string;
}

const writers: Role[] = ["generated", "population", "events"];

const addition: Direction = {
  kinds: [],
  roles: [["storage"], ["schema"], writers, ["transform"], ["monitoring"]],
  reason:
    "Storage goes first, so that nothing is written that has nowhere to go. Then come the schema, the code that writes, and the readers.",
};

const directions: Direction[] = [
  {
    kinds: ["column-removed", "table-removed"],
    roles: [["monitoring", "transform"], writers, ["schema"], ["storage"]],
    upstream: true,
    reason:
      "Readers go first, or they would go on with NULLs and no error. Then come the code that writes, the schema, and the drop.",
    caution: "Run its migration only once no deployed code writes what it drops.",
  },
  {
    kinds: ["nulls-filled"],
    roles: [["schema"], writers, ["storage"], ["transform"], ["monitoring"]],
    reason:
      "The schema and the code that writes go first, since storage will then refuse a row with no value.",
    caution: "Run its migration only once all deployed code writes a value.",
  },
  {
    kinds: ["column-changed", "column-retyped"],
    roles: [["storage"], ["transform", "monitoring"], ["schema"], writers],
    reason: "Storage and the readers go first, so that they can take the new values before any is written.",
  },
  {
    ...addition,
    kinds: ["column-renamed"],
    reason:
      "Storage goes first, then the schema, the code that writes, and the readers. Old code does not know the new name, so deploy them together.",
  },
];

export interface PreferredOrder {
  repos: string[];
  reason: string;
  /** For a repository whose migration is due later than its other edits. */
  cautions: { repo: string; text: string }[];
}

/** The order that is safe to deploy, by the difference that a change makes and the stages that it edits. */
export function preferredOrder(
  expect: Workflow["expect"],
  edits: readonly { repo: string; places: readonly Place[] }[],
): PreferredOrder {
  const { roles, upstream, reason, caution } =
    directions.find(({ kinds }) => kinds.some((kind) => expect.includes(kind))) ?? addition;
  const rankOf = (role: Role) => {
    const rank = roles.findIndex((group) => group.includes(role));
    return rank < 0 ? roles.length : rank;
  };
  const ranked = edits
    .map(({ repo, places }) => {
      const rank = Math.min(roles.length, ...places.map(({ role }) => rankOf(role)));
      const leading = places.filter(({ role }) => rankOf(role) === rank);
      const order = Math.min(...leading.map((place) => (upstream ? -place.order : place.order)));
      return { repo, rank, order, stores: places.some(({ role }) => role === "storage") };
    })
    .sort((a, b) => a.rank - b.rank || a.order - b.order || 0);

  const early = ranked.filter(
    ({ stores }, index) => stores && ranked.slice(index + 1).some(({ rank }) => rank < rankOf("storage")),
  );
  return {
    repos: ranked.map(({ repo }) => repo),
    reason,
    cautions: caution ? early.map(({ repo }) => ({ repo, text: caution })) : [],
  };
}
