import { useEffect, useRef, useState } from "preact/hooks";
import type { Workspace } from "../src/schemas/workspace.ts";
import { type Connection, connectionChanges } from "./api.ts";
import { useResource } from "./hooks.ts";
import { AuditPage } from "./pages/audit.tsx";
import { CataloguePage } from "./pages/catalogue.tsx";
import { LandingPage } from "./pages/landing.tsx";
import { RequestPage } from "./pages/request/page.tsx";
import { RunPage } from "./pages/run/page.tsx";
import { RunsPage } from "./pages/runs.tsx";
import { SignIn } from "./pages/sign-in.tsx";
import { Masthead } from "./parts/masthead.tsx";
import { Empty, Loaded } from "./parts/states.tsx";
import { type Route, useRoute } from "./route.ts";

export function App() {
  const [connection, setConnection] = useState<Connection>("open");
  useEffect(() => {
    const follow = (event: Event) => setConnection((event as CustomEvent<Connection>).detail);
    connectionChanges.addEventListener("change", follow);
    return () => connectionChanges.removeEventListener("change", follow);
  }, []);
  return connection === "locked" ? <SignIn /> : <Console isGone={connection === "gone"} />;
}

function Console({ isGone }: { isGone: boolean }) {
  const route = useRoute();
  // Asking again notices a server that has gone, and an edited baton.yaml.
  const workspace = useResource<Workspace>("workspace", { everyMs: () => 5000 });
  const main = useRef<HTMLElement>(null);
  const [section = "", id] = route.path;
  const page = section === "runs" ? `runs/${id}` : section;

  useEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [page]);
  useEffect(() => {
    addEventListener("keydown", focusFirstBox);
    return () => removeEventListener("keydown", focusFirstBox);
  }, []);

  return (
    <>
      <button type="button" class="skip-link" onClick={() => main.current?.focus()}>
        Skip to the page
      </button>
      <Masthead section={section} workspace={workspace.value} />
      {isGone && workspace.value && (
        <p class="banner" role="alert">
          The server is not answering, so this page may be out of date. If it has stopped, start it with{" "}
          <code>baton serve</code>
        </p>
      )}
      <main ref={main} tabIndex={-1}>
        <Loaded resource={workspace}>{(value) => <Page key={page} route={route} workspace={value} />}</Loaded>
      </main>
    </>
  );
}

function Page({ route: { path, query }, workspace }: { route: Route; workspace: Workspace }) {
  const [section, id, tab = ""] = path;
  const request = query.get("request") ?? "";
  if (!section) return <RequestPage key={request} workspace={workspace} initial={request} />;
  if (section === "runs") return id ? <RunPage id={id} tab={tab} /> : <RunsPage query={query} />;
  if (section === "audit") return <AuditPage workspace={workspace} />;
  if (section === "catalogue") return <CataloguePage kind={id ?? "workflows"} />;
  if (section === "landing") return <LandingPage />;
  return (
    <Empty title="There is no such page">
      <a href="#/">Make a request</a>
    </Empty>
  );
}

function focusFirstBox(event: KeyboardEvent): void {
  if (event.key !== "/" || (event.target as Element).matches("input, textarea, select")) return;
  const box = document.querySelector<HTMLElement>("main textarea, main input[type=search]");
  if (box) event.preventDefault();
  box?.focus();
}
