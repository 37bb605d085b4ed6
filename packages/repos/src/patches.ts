import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { git, gitBytes, tryGit } from "./git.ts";

/** Some commits as one mailbox that a plain `git am` takes, whatever this clone's settings for diffs and mails. */
export function formatPatches(folder: string, base: string, head: string): Buffer {
  const commits = git(folder, ["rev-list", "--reverse", `${base}..${head}`])
    .split("\n")
    .filter(Boolean);
  const mails = commits.map((commit) => {
    const format = "--format=%an <%ae>%n%aD%n%s%n%b";
    // Latin-1 gives every byte back as it was.
    const read = (...args: string[]) => gitBytes(folder, [...args, commit]).toString("latin1");
    const [author, date, subject, ...body] = read(
      "show",
      "--no-patch",
      "--no-show-signature",
      "--encoding=UTF-8",
      format,
    ).split("\n");
    const diff = read("diff-tree", "--patch", "--binary", "--no-commit-id");
    // Such a line would be taken for the start of the diff, or for a header.
    const message = body.join("\n").replaceAll(/^(?=---|diff -|Index: |From |(From|Date|Subject):)/gm, " ");
    const text = `${message}---\n${diff}\n`;
    // `git am` strips carriage returns, unless they are encoded.
    const isEncoded = text.includes("\r");
    return [
      `From ${commit} Mon Sep 17 00:00:00 2001`,
      `From: ${author}`,
      `Date: ${date}`,
      `Subject: [PATCH] ${subject}`,
      "MIME-Version: 1.0",
      "Content-Type: text/plain; charset=UTF-8",
      `Content-Transfer-Encoding: ${isEncoded ? "quoted-printable" : "8bit"}`,
      "",
      isEncoded ? text.replaceAll("=", "=3D").replaceAll("\r", "=0D") : text,
    ].join("\n");
  });
  return Buffer.from(mails.join(""), "latin1");
}

/** Makes in `onto` the edits that turned `before` into `after`. Gives nothing if they conflict. */
export function mergeBytes(folder: string, onto: Buffer, before: Buffer, after: Buffer): Buffer | undefined {
  const scratch = mkdtempSync(join(tmpdir(), "baton-merge-"));
  try {
    const paths = [onto, before, after].map((bytes, index) => {
      writeFileSync(join(scratch, String(index)), bytes);
      return join(scratch, String(index));
    });
    const isClean = tryGit(folder, ["merge-file", "--quiet", ...paths]) !== undefined;
    return isClean ? readFileSync(join(scratch, "0")) : undefined;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
