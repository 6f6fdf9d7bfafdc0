// The build and the test runner embed these files as strings.
declare module '*.tsv' {
  const text: string;
  export default text;
}

declare module '*.txt' {
  const text: string;
  export default text;
}

/** A large table, which is loaded when this function is first called. */
declare module '*?lazy' {
  const table: () => string;
  export default table;
}
