import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Catalogue } from "../../src/schemas/workspace.ts";
import { inWords } from "../format.ts";
import { useResource, useTitle } from "../hooks.ts";
import { Fold } from "../parts/fold.tsx";
import { Markdown } from "../parts/markdown.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { withQuery } from "../route.ts";

const leads = {
  workflows: "The kinds of change that you can ask for. Try an example, and put your own names in it.",
  subagents: "The specialists that make the edits. Each sees only its own instructions, knowledge and files.",
  knowledge: "The notes that a subagent is given when they fit its task.",
};
const kinds = Object.keys(leads) as (keyof Catalogue)[];

type Entry = Catalogue[keyof Catalogue][number];

export function CataloguePage({ kind: asked }: { kind: string }) {
  useTitle("Catalogue");
  const catalogue = useResource<Catalogue>("catalogue");
  const [search, setSearch] = useState("");
  const kind = kinds.find((each) => each === asked) ?? "workflows";
  const words = search.toLowerCase().split(/\s+/);
  const matches = (entry: Entry) => {
    const text = [entry.name, entry.summary, "example" in entry ? entry.example : ""].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const found = (each: keyof Catalogue) => (catalogue.value?.[each] ?? []).filter(matches);

  return (
    <>
      <header class="heading">
        <h1>Catalogue</h1>
        <input
          type="search"
          aria-label="Search the catalogue"
          placeholder="Search"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </header>
      <Tabs
        label="Kinds"
        tabs={kinds.map((each) => ({
          label: inWords(each),
          href: `#/catalogue/${each}`,
          isCurrent: each === kind,
          count: found(each).length,
        }))}
      />
      <Loaded resource={catalogue}>
        {() =>
          found(kind).length === 0 ? (
            <Empty title="Nothing matches">Try other words.</Empty>
          ) : (
            <>
              <p class="lead">{leads[kind]}</p>
              <div class={kind}>{found(kind).map(entryOf)}</div>
            </>
          )
        }
      </Loaded>
    </>
  );
}

function entryOf(entry: Entry): ComponentChildren {
  const { name, summary, builtIn } = entry;
  const origin = !builtIn && <small class="tag">this workspace's</small>;
  if ("phases" in entry)
    return (
      <article key={name}>
        <h2>
          {inWords(name)} {origin}
        </h2>
        <p>{summary}</p>
        {entry.example && <a href={withQuery("#/", { request: entry.example })}>{entry.example}</a>}
        <small>{entry.phases.map((phase) => phase.name).join(" › ")}</small>
      </article>
    );

  const facts =
    "prose" in entry
      ? Object.entries(entry.when).map(([trait, values]) => `Given when ${trait} is ${values.join(" or ")}.`)
      : [
          `Version ${entry.version}.`,
          entry.writes.length > 0 ? `It may write: ${entry.writes.join(", ")}.` : "It edits nothing.",
          `Its knowledge: ${entry.knowledge.join(", ") || "none"}.`,
        ];
  const heading = (
    <>
      <b>{name}</b>
      <span class="quiet">{summary}</span>
      {origin}
    </>
  );
  return (
    <Fold key={name} kind="entry" summary={heading}>
      <p class="quiet">{facts.join(" ")}</p>
      <Markdown text={"prose" in entry ? entry.prose : entry.instructions} />
    </Fold>
  );
}
