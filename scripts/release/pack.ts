import { execa } from "execa";
import { z } from "zod";

const packageSchema = z.object({ name: z.string(), path: z.string(), private: z.boolean() });
const packedSchema = z.object({ name: z.string(), filename: z.string() });

export interface Packed {
  name: string;
  /** The package's own folder in the checkout. */
  folder: string;
  tarball: string;
}

const pnpm = async (...args: string[]) =>
  JSON.parse((await execa("pnpm", [...args, "--json"], { preferLocal: true })).stdout);

/** Packs all that a release would publish, as it is built now. */
export async function packAll(destination: string): Promise<Packed[]> {
  const all = z.array(packageSchema).parse(await pnpm("list", "--recursive", "--depth=-1"));
  const folders = new Map(all.filter((each) => !each.private).map(({ name, path }) => [name, path]));
  const filters = [...folders.keys()].map((name) => `--filter=${name}`);
  const packed = await pnpm(
    ...filters,
    "pack",
    "--config.ignore-scripts=true",
    `--pack-destination=${destination}`,
  );
  return z
    .array(packedSchema)
    .length(folders.size)
    .parse(packed)
    .map(({ name, filename }) => ({ name, folder: folders.get(name) ?? "", tarball: filename }));
}
