import type { AuditReport } from "@baton-orchestrator/runtime";
import { withQuery } from "../route.ts";

const meanings = {
  present: "present",
  missing: "missing",
  partial: "in only some lists",
  retyped: "another type",
  unneeded: "not needed",
};

export function Legend() {
  return (
    <ul class="legend" aria-hidden="true">
      {Object.entries(meanings).map(([cell, meaning]) => (
        <li key={cell}>
          <i class={`cell ${cell}`} /> {meaning}
        </li>
      ))}
    </ul>
  );
}

type Props = Pick<AuditReport, "gaps" | "ignored"> & {
  grid: AuditReport["entities"][number];
  beside: string[];
};

/** Each field as a line through the stages. A break in one leads to the request that closes it. */
export function AuditGrid({ grid: { entity, stages, fields }, gaps, ignored, beside }: Props) {
  return (
    <div class="scrolls">
      <table class="grid" aria-label={`The fields of ${entity}`}>
        <thead>
          <tr>
            {["Field", ...stages].map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fields.map(({ name, type, cells }) => {
            const own = gaps.filter(({ field }) => field === name);
            const isIgnored = own.length === 0 && ignored.some(({ field }) => field === name);
            const canCarry = own.some(({ kind }) => kind !== "retyped");
            const carry = withQuery("#/", { request: `Carry ${name} through ${entity}` });
            return (
              <tr key={name} class={isIgnored ? "ignored" : own.length > 0 ? "broken" : undefined}>
                <th scope="row">
                  <code>{name}</code> <small>{isIgnored ? "gap ignored in baton.yaml" : type}</small>
                </th>
                {stages.map((stage) => {
                  const cell = cells[stage] ?? "unneeded";
                  const mark = <i class={`cell ${cell}`} role="img" aria-label={meanings[cell]} />;
                  const isBreak = canCarry && (cell === "missing" || cell === "partial");
                  return (
                    <td key={stage} class={beside.includes(stage) ? "onlooker" : cell}>
                      {isBreak ? (
                        <a href={carry} title={`Preview carrying ${name} through`}>
                          {mark}
                        </a>
                      ) : (
                        mark
                      )}
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
