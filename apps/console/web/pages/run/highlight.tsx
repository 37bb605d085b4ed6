import type { RootContent } from "hast";
import bash from "highlight.js/lib/languages/bash";
import cpp from "highlight.js/lib/languages/cpp";
import csharp from "highlight.js/lib/languages/csharp";
import go from "highlight.js/lib/languages/go";
import ini from "highlight.js/lib/languages/ini";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import json from "highlight.js/lib/languages/json";
import kotlin from "highlight.js/lib/languages/kotlin";
import markdown from "highlight.js/lib/languages/markdown";
import protobuf from "highlight.js/lib/languages/protobuf";
import python from "highlight.js/lib/languages/python";
import ruby from "highlight.js/lib/languages/ruby";
import rust from "highlight.js/lib/languages/rust";
import scala from "highlight.js/lib/languages/scala";
import sql from "highlight.js/lib/languages/sql";
import typescript from "highlight.js/lib/languages/typescript";
import xml from "highlight.js/lib/languages/xml";
import yaml from "highlight.js/lib/languages/yaml";
import { createLowlight } from "lowlight";
import type { ComponentChild } from "preact";

const code = { bash, cpp, csharp, go, java, javascript, kotlin, python, ruby, rust, scala, sql, typescript };
const lowlight = createLowlight({ ...code, ini, json, markdown, protobuf, xml, yaml });
lowlight.registerAlias({ json: ["avsc", "jsonl"], cpp: ["c", "h"] });

const mostCharacters = 30_000;

/** The text of each line of a hunk, coloured by the file's language. A large hunk stays plain. */
export function highlightHunk(file: string, lines: string[]): ComponentChild[] {
  const language = file.slice(file.lastIndexOf(".") + 1).toLowerCase();
  const textOf = (line: string) => line.slice(1).replace(/\r$/, "");
  if (!lowlight.registered(language) || lines.join().length > mostCharacters) return lines.map(textOf);

  // Each side is coloured whole, since a string or a comment can span lines.
  const sideWithout = (sign: string) => {
    const text = lines.flatMap((line) => (line[0] === sign ? [] : textOf(line))).join("\n");
    return splitIntoLines(lowlight.highlight(language, text).children);
  };
  const [before, after] = [sideWithout("+"), sideWithout("-")];
  return lines.map(([sign]) => {
    const old = sign === "+" ? undefined : before.shift();
    return sign === "-" ? old : after.shift();
  });
}

function splitIntoLines(nodes: RootContent[], kind?: string, lines: ComponentChild[][] = [[]]) {
  for (const node of nodes) {
    if (node.type === "element")
      splitIntoLines(node.children, [node.properties.className].flat().join(" "), lines);
    if (node.type !== "text") continue;
    for (const [index, text] of node.value.split("\n").entries()) {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push(kind ? <span class={kind}>{text}</span> : text);
    }
  }
  return lines;
}
