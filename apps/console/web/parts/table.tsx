import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  headings: string[];
  rows: ComponentChildren[][];
  /** The first of the columns that hold figures. */
  figuresFrom?: number;
}

export function Table({ label, headings, rows, figuresFrom = headings.length }: Props) {
  const kindOf = (column: number) => (column >= figuresFrom ? "figure" : undefined);
  return (
    <div class="scrolls">
      <table aria-label={label}>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col" class={kindOf(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={column} class={kindOf(column)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A share from 0 to 1, beside the figure that says it. */
export function Meter({ share }: { share: number }) {
  return (
    <span class="meter" aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}
