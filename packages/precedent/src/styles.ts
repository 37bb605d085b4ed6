import { camelCase, pascalCase } from "change-case";

export type Style = (name: string) => string;

const options = { mergeAmbiguousCharacters: true };
export const camel: Style = (name) => camelCase(name, options);
export const pascal: Style = (name) => pascalCase(name, options);
