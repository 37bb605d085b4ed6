import { defineGate, type GateRun, type Verdict, z } from "@baton-orchestrator/sdk";
import { inScope, unknownStages } from "../scope.ts";
import { firstOf } from "../words.ts";
import { type Alert, counts } from "./alert.ts";
import { askAlertmanager } from "./alertmanager.ts";
import { askCommand } from "./command.ts";
import { alertsOptions, type Source } from "./options.ts";
import { tokenFor } from "./token.ts";

export const alerts = defineGate({
  name: "alerts",
  options: alertsOptions,
  validate: (sources, { stages }) => unknownStages(sources, stages),

  async check(sources, run): Promise<Verdict> {
    const answers = await Promise.all(
      sources.filter((source) => inScope(source, run)).flatMap((source) => answersOf(source, run)),
    );
    if (answers.length === 0) return { state: "clear", reason: "No alerts are watched for this change." };

    // Two entries, or two servers of a cluster, may give the same alert.
    const found = [
      ...new Map(answers.flatMap(({ alerts }) => alerts).map((each) => [each.id, each])).values(),
    ];
    const firing = found.filter(({ suppressed }) => !suppressed);
    const suppressed = found.filter((alert) => alert.suppressed);
    const failures = answers.flatMap(({ failure }) => failure ?? []);

    const names = firing.length > 0 ? ` (${firstOf(firing.map(({ name }) => name))})` : "";
    const tally = `${firing.length} firing${names}${suppressed.length > 0 ? `, ${suppressed.length} suppressed` : ""}.`;
    const isUnknown = firing.length === 0 && failures.length > 0;
    return {
      state: isUnknown ? "unknown" : firing.length > 0 ? "blocked" : "clear",
      reason: [...(isUnknown ? [] : [tally]), ...failures.map(({ text }) => text)].join(" "),
      details: [
        ...failures.map((failure) => ({ ...failure, blocks: true })),
        ...firing.map(({ id, description, url }) => ({ id, text: description, url, blocks: true })),
        ...suppressed.map(({ description, url, suppressed: why }) => ({
          text: `${why}: ${description}`,
          url,
        })),
      ],
    };
  },
});

interface Answer {
  alerts: Alert[];
  failure?: { id: string; text: string };
}

function answersOf(source: Source, run: GateRun): Promise<Answer>[] {
  const { alertmanager, grafana, pagerduty, command } = source;
  const answer = (service: string, ask: () => Promise<Alert[]>) =>
    ask().then(
      (alerts) => ({ alerts }),
      (error) => ({
        alerts: [],
        failure: { id: service, text: `${service} gave no answer: ${whyOf(error, source)}.` },
      }),
    );
  const counted = (all: Alert[]) => all.filter((alert) => counts(alert, source, run));
  return [
    alertmanager &&
      answer(`Alertmanager at ${alertmanager}`, async () =>
        counted(await askAlertmanager(alertmanager, source, tokenFor("alertmanager", source))),
      ),
    grafana &&
      answer(`Grafana at ${grafana}`, async () => {
        const base = `${grafana.replace(/\/+$/, "")}/api/alertmanager/grafana`;
        return counted(await askAlertmanager(base, source, tokenFor("grafana", source)));
      }),
    pagerduty &&
      answer("PagerDuty", async () => {
        const { askPagerDuty } = await import("./pagerduty.ts");
        return counted(await askPagerDuty(pagerduty, source, tokenFor("pagerduty", source)));
      }),
    command && answer(`The command "${command}"`, () => askCommand(command, source, run)),
  ].flatMap((each) => each || []);
}

function whyOf(error: Error & { code?: string; type?: string }, { timeoutSeconds }: Source): string {
  if (error instanceof z.ZodError || error instanceof SyntaxError) return "what it sent is no list of alerts";
  if (error.name === "TimeoutError" || error.type?.endsWith("timeout"))
    return `it took more than ${timeoutSeconds} s`;
  const cause = error.cause as typeof error | undefined;
  const code = error.code ?? cause?.code ?? cause?.message;
  return code ? `it cannot be reached (${code})` : error.message.replace(/\.$/, "");
}
