/** docs/local-model.md gives the reasons. */
export const recommended = {
  name: "qwen3:4b-instruct-2507-q4_K_M",
  about: "Apache-2.0, about 2.5 GB",
};
