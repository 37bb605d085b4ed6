export { startConsole } from "./listen.ts";
export { type Reader, readerOf } from "./reader.ts";
