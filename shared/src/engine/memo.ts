/** Makes something once from a source that never changes, and keeps it for as long as the source lives. */
export function memo<Source extends object, Made>(make: (source: Source) => Made): (source: Source) => Made {
  const made = new WeakMap<Source, Made>();
  return (source) => {
    if (!made.has(source)) made.set(source, make(source));
    return made.get(source) as Made;
  };
}

/** Keeps only the latest, for a source that is asked about a few times running. It costs the collector far less. */
export function memoLatest<Source extends object, Made>(
  make: (source: Source) => Made,
): (source: Source) => Made {
  let latest: { source: Source; made: Made } | undefined;
  return (source) => {
    if (latest?.source !== source) latest = { source, made: make(source) };
    return latest.made;
  };
}
