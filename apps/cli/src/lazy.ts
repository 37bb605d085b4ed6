/** A command's action, which is loaded only when the command runs. */
export function lazy<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => unknown>>,
  name: Name,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => {
    // Commander gives its arguments no types.
    await (await load())[name](...(args as never[]));
  };
}
