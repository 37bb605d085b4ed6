// V8 compiles a function when it is first called, so a cache is written as a process ends, and grows once for each
// command. It lies beside the code: only who can change the one can change the other, and a new build drops both.
import { closeSync, fsyncSync, mkdirSync, openSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Script } from "node:vm";

/** Stored as one line of `commands`, then the source that was compiled, then `code`. */
interface Cache {
  /** The commands whose functions it holds. */
  commands: string[];
  code: Buffer;
}

const enabled = !process.env.NODE_DISABLE_COMPILE_CACHE;
const command = process.argv.slice(2).find((arg) => /^[a-z]+$/.test(arg)) ?? "help";
const wrongUsage = 2;
const toSave: (() => void)[] = [];

export function compile(path: string): Script {
  const file = join(dirname(path), "cache", `${process.version}-${process.arch}`, basename(path));
  const source = readFileSync(path);
  const found = enabled ? read(file, source) : undefined;
  const script = new Script(source.toString(), { filename: path, cachedData: found?.code });
  const cache = script.cachedDataRejected ? undefined : found;
  if (enabled && !cache?.commands.includes(command)) toSave.push(() => save(file, source, script, cache));
  return script;
}

function read(file: string, source: Buffer): Cache | undefined {
  try {
    const bytes = readFileSync(file);
    const start = bytes.indexOf("\n") + 1;
    const end = start + source.length;
    // V8 would take the cache of any source of the same length.
    if (!source.equals(bytes.subarray(start, end))) return undefined;
    return { commands: bytes.toString("utf8", 0, start - 1).split(" "), code: bytes.subarray(end) };
  } catch {
    return undefined;
  }
}

function save(file: string, source: Buffer, script: Script, earlier: Cache | undefined): void {
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true });
  const descriptor = openSync(draft, "w");
  const latest = script.createCachedData();
  // A long process forgets the functions that it has not called lately.
  const code = earlier && earlier.code.length > latest.length ? earlier.code : latest;
  const commands = [...(earlier?.commands ?? []), command];
  for (const part of [`${commands.join(" ")}\n`, source, code]) writeFileSync(descriptor, part);
  // V8 checks a cache's length but not its content, so none may be seen before all of it is on disk.
  fsyncSync(descriptor);
  closeSync(descriptor);
  renameSync(draft, file);
}

process.on("exit", (exitCode) => {
  // A command that was refused has run too little of its code.
  if (exitCode === wrongUsage) return;
  try {
    for (const each of toSave) each();
  } catch {
    // A read-only install or a full disk costs only time.
  }
});
