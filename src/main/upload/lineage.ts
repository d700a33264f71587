// Whether a copy of a gate derives from its latest download. Uploading an older copy would revert the server's changes.
import type { Gate } from '../../core/gate/gate.ts';
import type { Survey } from './survey.ts';

/** A gate that only the library holds needs no mark, since each download replaces it. */
export function hasFile({ library }: Survey, { id }: Gate): boolean {
  return Boolean(library.summary(id)?.filePath);
}

/** @param path Null for the library's gate. */
export function missesDownload(server: Survey, gate: Gate, path: string | null = null): boolean {
  const latest = server.records.get(gate.id)?.download;
  return latest !== undefined && latest !== gate.source.download && (path !== null || hasFile(server, gate));
}

export function withDownload(gate: Gate, download: string | undefined): Gate {
  const { download: _, ...source } = gate.source;
  return { ...gate, source: { ...source, ...(download && { download }) } };
}
