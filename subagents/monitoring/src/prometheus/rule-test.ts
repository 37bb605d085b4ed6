import { type Task, z } from "@baton-orchestrator/sdk";
import { addToYaml, posix, type Step, yamlAs } from "@baton-orchestrator/sdk/toolkit";
import { rounded, secondsOf } from "../limits.ts";
import { yamlFilesOf } from "./read-stage.ts";

interface Rule {
  file: string;
  alert: string;
  measure: string;
  limit: number;
  for?: string;
  labels: Record<string, string>;
  annotations: Record<string, string>;
}

const testFile = z.object({ rule_files: z.array(z.string()), tests: z.array(z.unknown()) });

/** Two cases for `promtool test rules`: silent at the limit, and firing beyond it. */
export function planRuleTest(rule: Rule, task: Task): Step[] {
  const loads = (file: string, glob: string) => {
    const [start = "", ...rest] = posix.join(posix.dirname(file), glob).split("*");
    return rest.length === 0
      ? start === rule.file
      : rule.file.startsWith(start) && rule.file.endsWith(rest.at(-1) ?? "");
  };
  const file = yamlFilesOf(task).find((each) =>
    yamlAs(task.files.read(each), testFile)?.rule_files.some((glob) => loads(each, glob)),
  );
  const [, sinceThen, series] = /^\(?(time\(\)\s*-\s*)?([\w:]+(?:\{[^}~!]*\})?)\)?$/.exec(rule.measure) ?? [];
  if (!file || !series || Object.values(rule.labels).join().includes("{{")) return [];

  const pending = Array.from((rule.for ?? "").matchAll(/\d+[a-z]/g), ([part]) => secondsOf(part) ?? 0);
  const minutes = Math.ceil(pending.reduce((total, each) => total + each, 0) / 60) + 10;
  const selected = Array.from(series.matchAll(/(\w+)\s*=\s*["']([^"']*)/g), ([, key, value]) => [key, value]);
  const fired = {
    exp_labels: { ...Object.fromEntries(selected), ...rule.labels },
    exp_annotations: rule.annotations,
  };
  // A test's clock starts at zero, and a time that keeps pace with it keeps its age.
  const caseOf = (value: number, alerts: object[]) => ({
    interval: "1m",
    input_series: [{ series, values: sinceThen ? `${-value}+60x${minutes}` : `${value}+0x${minutes}` }],
    alert_rule_test: [{ alertname: rule.alert, eval_time: `${minutes}m`, exp_alerts: alerts }],
  });
  const cases = [caseOf(rule.limit, []), caseOf(rounded(rule.limit * 1.1) || 1, [fired])];
  return [
    {
      file,
      reason: `needs a test that ${rule.alert} fires`,
      after: addToYaml(task.files.read(file) ?? "", ["tests"], cases),
    },
  ];
}
