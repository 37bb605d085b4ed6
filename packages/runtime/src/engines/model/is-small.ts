import { z } from "zod";
import { addressOf, type ModelName, ollamaUrlOf } from "./model-name.ts";

const fewestParametersForTools = 7e9;
const shown = z.object({ model_info: z.object({ "general.parameter_count": z.number() }) });

/** A small model may take tools, and is slow and poor with them. Only Ollama tells a model's size. */
export async function isSmall(name: ModelName): Promise<boolean> {
  if (name.provider !== "ollama") return false;
  const address = ollamaUrlOf(addressOf(name).trim());
  const body = JSON.stringify({ model: name.model });
  // Whatever is wrong with the server, the first call will say it.
  const answer = await fetch(`${address}/api/show`, {
    method: "POST",
    body,
    signal: AbortSignal.timeout(30_000),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  const parameters = shown.safeParse(answer).data?.model_info["general.parameter_count"];
  return parameters !== undefined && parameters < fewestParametersForTools;
}
