import { useState } from "preact/hooks";
import { hasToken, keepToken } from "../api.ts";
import { useTitle } from "../hooks.ts";
import { Wordmark } from "../parts/masthead.tsx";

export function SignIn() {
  useTitle("Token");
  const [pasted, setPasted] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    keepToken(pasted.trim().replace(/.*#token=/, ""));
  };
  return (
    <main class="sign-in">
      <Wordmark />
      <h1>{hasToken() ? "That token does not open this console" : "This console needs its token"}</h1>
      <p class="lead">
        <code>baton serve</code> prints a link each time that it starts. Open that link, or paste it here.
      </p>
      <form onSubmit={submit}>
        <input
          type="password"
          aria-label="The link or the token"
          placeholder="The link or the token"
          pattern="\s*[!-~]+\s*"
          required
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          Open
        </button>
      </form>
    </main>
  );
}
