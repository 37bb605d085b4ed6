/** A case on parcels, whose files have `‹…›` around what must go, and `«…»` around what must come. */
export const changes = (name, action, item, files, rest = {}) => {
  const side = (gone, entries) =>
    Object.fromEntries(entries.map(([file, text]) => [file, text.replaceAll(gone, "")]));
  const all = Object.entries(files);
  return {
    name,
    action,
    existing: true,
    items: [{ entity: "parcels", ...item }],
    files: side(/«[^»]*»|[‹›]/g, all),
    ...(!rest.objects &&
      !rest.refuses && {
        after: side(
          /‹[^›]*›|[«»]/g,
          all.filter(([, text]) => /[«‹]/.test(text)),
        ),
      }),
    ...rest,
  };
};
