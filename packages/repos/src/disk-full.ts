import { statfsSync } from "node:fs";

/** Says nothing of the work, so it must never be read as a failed check or as git's answer. */
export class DiskFull extends Error {
  constructor(folder: string, options?: ErrorOptions) {
    super(`The disk is full: there was no room to write in ${folder}.`, options);
  }
}

// The C library's, Node's, git's and SQLite's words.
const signs = /No space left on device|Disk quota exceeded|\bE(NOSPC|DQUOT)\b|out of diskspace|disk is full/i;

export const saysDiskIsFull = (text: string): boolean => signs.test(text);

const leastFreeBytes = 1024 * 1024;

/** Many programs fail on a full disk without saying why. */
export function hasNoRoom(folder: string): boolean {
  const { bavail, blocks, bsize, ffree, files } = statfsSync(folder);
  // A file system that does not count its blocks or files reports none in all.
  return (blocks > 0 && bavail * bsize < leastFreeBytes) || (files > 0 && ffree === 0);
}
