export interface ClientJar {
  readonly path: string;
  /** "1.21.4" */
  readonly version: string;
}

export function compareVersions(a: string, b: string): number {
  return a.localeCompare(b, 'en', { numeric: true });
}

/**
 * The world's own version, or else the nearest later one, since that has all its blocks, or else the newest.
 * @param jars The newest first.
 */
export function jarFor(jars: readonly ClientJar[], gameVersion: string | null): ClientJar | undefined {
  return (
    jars.findLast(({ version }) => gameVersion !== null && compareVersions(version, gameVersion) >= 0) ??
    jars[0]
  );
}
