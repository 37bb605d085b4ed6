import { userInfo } from "node:os";

/** Who is acting. A program that acts for someone else, as the console does, names them in `BATON_USER`. */
export function currentUser(): string | undefined {
  const { BATON_USER, USER, LOGNAME } = process.env;
  return BATON_USER?.trim() || USER || LOGNAME || accountName();
}

/** A container often sets neither variable, and may have no account either. */
function accountName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    return undefined;
  }
}
