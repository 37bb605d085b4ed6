/** Who is acting. A program that acts for someone else, as the console does, names them in `BATON_USER`. */
export function currentUser(): string | undefined {
  const { BATON_USER, USER, LOGNAME } = process.env;
  return BATON_USER?.trim() || USER || LOGNAME;
}
