import { render } from "preact";
import { takeTokenFromLink } from "./api.ts";
import { App } from "./app.tsx";

takeTokenFromLink();
// Before the router hears of it, so that a link pasted into an open tab works too.
addEventListener("hashchange", takeTokenFromLink);
render(<App />, document.body);
