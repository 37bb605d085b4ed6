import { expect, it } from "vitest";
import { ollamaUrlOf } from "../../src/engines/model/model-name.ts";

it.for([
  ["gpu-box", "http://gpu-box:11434"],
  [":8080", "http://127.0.0.1:8080"],
  ["[::1]", "http://[::1]:11434"],
  ["gpu-box:8080/ollama/", "http://gpu-box:8080/ollama"],
  ["https://gpu-box/", "https://gpu-box"],
] as const)("reads Ollama's address %s as %s", ([address, url]) => {
  expect(ollamaUrlOf(address)).toBe(url);
});
