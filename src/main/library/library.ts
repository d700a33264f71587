// The user's gates on disk. Start at `Library`, which keeps every revision of every gate in the SQLite file
// of database.ts. gate-files.ts and scenario-files.ts handle single files, and transfer.ts moves gates
// between files and the library.
import { randomUUID } from 'node:crypto';
import type Database from 'better-sqlite3';
import { sortBy } from 'es-toolkit';
import { GatewrightError } from '../../core/base/errors.ts';
import { compareNames } from '../../core/base/text.ts';
import { centreOf, overlaps, type Box } from '../../core/blocks/box.ts';
import { length, subtract } from '../../core/blocks/position.ts';
import { parseGate, serializeGate } from '../../core/gate/gate-json.ts';
import { blockCount, closedBounds, type Gate } from '../../core/gate/gate.ts';
import { placedBlocks, type Leaf } from '../../core/gate/leaf.ts';
import {
  gateQuerySchema,
  type GatePage,
  type GateQuery,
  type GateSummary,
  type Revision,
} from '../../core/library/listing.ts';

const SUMMARY = `id, revision, name, type, domain, district, structure, world, dimension,
  block_count AS blockCount, bounds, file_path AS filePath, updated_at AS updatedAt, deleted_at AS deletedAt`;

const MATCHING = `FROM gates WHERE deleted_at IS NULL
  AND (:type IS NULL OR type = :type)
  AND (:domain IS NULL OR domain = :domain)
  AND (:world IS NULL OR world = :world)
  AND (:worldId IS NULL OR world_id IN ('', :worldId))
  AND (:ids IS NULL OR id IN (SELECT value FROM json_each(:ids)))
  AND id NOT IN (SELECT value FROM json_each(:exceptIds))
  AND NOT EXISTS (SELECT 1 FROM json_each(:words) WHERE instr(search_text, value) = 0)`;

const ORDERS = {
  updated: 'updated_at DESC, rowid DESC',
  // SQLite would put Gate 10 before Gate 2, so names are sorted afterwards.
  name: 'id',
  blocks: 'block_count DESC, id',
};

const MOST_NEIGHBOURS = 50;

type SummaryRow = Omit<GateSummary, 'bounds' | 'isDeleted'> & {
  readonly bounds: string;
  readonly deletedAt: string | null;
};

/** Every gate that was saved or imported, with each of its revisions. Deleting only hides a gate. */
export class Library {
  readonly #db: Database.Database;

  constructor(db: Database.Database) {
    this.#db = db;
  }

  /** Adds a revision, unless the gate is the same as its newest one. */
  save(gate: Gate, { note = 'Saved', filePath }: { note?: string; filePath?: string } = {}): GateSummary {
    const document = serializeGate(gate);
    const write = (): GateSummary => {
      const before = this.summary(gate.id);
      const isSame = before !== undefined && this.#document(gate.id, before.revision) === document;
      const revision = (before?.revision ?? 0) + (isSame ? 0 : 1);
      const now = isSame ? before.updatedAt : new Date().toISOString();
      this.#writeRow(gate, revision, filePath ?? before?.filePath ?? null, now);
      if (!isSame) {
        this.#db
          .prepare('INSERT INTO revisions VALUES (?, ?, ?, ?, ?)')
          .run(gate.id, revision, now, note, document);
      }
      return this.summary(gate.id)!;
    };
    return this.#db.transaction(write).immediate();
  }

  saveAll(entries: readonly { gate: Gate; filePath?: string }[], note: string): GateSummary[] {
    return this.#db
      .transaction(() => entries.map(({ gate, filePath }) => this.save(gate, { note, filePath })))
      .immediate();
  }

  summary(id: string): GateSummary | undefined {
    const row = this.#db.prepare<[string], SummaryRow>(`SELECT ${SUMMARY} FROM gates WHERE id = ?`).get(id);
    return row && toSummary(row);
  }

  gate(id: string, revision: number | undefined = this.summary(id)?.revision): Gate {
    const document = this.#document(id, revision ?? 0);
    if (document === undefined) throw new GatewrightError('That gate is not in the library.');
    return parseGate(document, 'The gate in the library');
  }

  revisions(id: string): Revision[] {
    return this.#db
      .prepare<[string], Revision>(
        'SELECT number, saved_at AS savedAt, note FROM revisions WHERE gate_id = ? ORDER BY number DESC',
      )
      .all(id);
  }

  /** Every gate that matches, with no paging. */
  summaries(query: GateQuery = {}): GateSummary[] {
    return this.#matching<SummaryRow>(SUMMARY, query).map(toSummary);
  }

  /** The gates of a world whose closed blocks reach into a box, those nearest its middle first. */
  near({ world, worldId, ...box }: Box & Pick<GateQuery, 'world' | 'worldId'>): GateSummary[] {
    const distance = ({ bounds }: GateSummary): number => length(subtract(centreOf(bounds), centreOf(box)));
    const near = this.summaries({ world, worldId }).filter(({ bounds }) => overlaps(bounds, box));
    return sortBy(near, [distance]).slice(0, MOST_NEIGHBOURS);
  }

  page(query: GateQuery = {}): GatePage {
    const { limit, offset } = gateQuerySchema.parse(query);
    const leavesOf = this.#db
      .prepare<[string, number], string>(
        "SELECT document -> 'leaves' FROM revisions WHERE gate_id = ? AND number = ?",
      )
      .pluck();
    const all = this.#matching<{ id: string; name: string }>('id, name', query);
    const gates = all.slice(offset, offset + limit).map(({ id }) => {
      const summary = this.summary(id)!;
      const leaves = JSON.parse(leavesOf.get(id, summary.revision)!) as Leaf[];
      return { ...summary, blocks: leaves.flatMap(placedBlocks) };
    });
    return { gates, total: all.length, domains: this.#valuesOf('domain'), worlds: this.#valuesOf('world') };
  }

  /** The copy has a new id, so no file and no server record belongs to it. */
  duplicate(id: string): GateSummary {
    const gate = this.gate(id);
    return this.save(
      { ...gate, id: randomUUID(), name: `${gate.name} copy` },
      { note: `Copied from ${gate.name}` },
    );
  }

  setDeleted(ids: readonly string[], isDeleted: boolean): void {
    this.#db
      .prepare('UPDATE gates SET deleted_at = ? WHERE id IN (SELECT value FROM json_each(?))')
      .run(isDeleted ? new Date().toISOString() : null, JSON.stringify(ids));
  }

  #matching<Row extends { name: string }>(columns: string, query: GateQuery): Row[] {
    const { order = 'updated' } = query;
    const rows = this.#db
      .prepare<object, Row>(`SELECT ${columns} ${MATCHING} ORDER BY ${ORDERS[order]}`)
      .all(filtersOf(query));
    return order === 'name' ? rows.sort((a, b) => compareNames(a.name, b.name)) : rows;
  }

  #document(id: string, revision: number): string | undefined {
    return this.#db
      .prepare<[string, number], string>('SELECT document FROM revisions WHERE gate_id = ? AND number = ?')
      .pluck()
      .get(id, revision);
  }

  #valuesOf(column: 'domain' | 'world'): string[] {
    return this.#db
      .prepare<[], string>(
        `SELECT DISTINCT ${column} FROM gates WHERE deleted_at IS NULL AND ${column} != ''`,
      )
      .pluck()
      .all()
      .sort(compareNames);
  }

  #writeRow(gate: Gate, revision: number, filePath: string | null, updatedAt: string): void {
    const { domain, district, street, structure } = gate.place;
    const row = {
      id: gate.id,
      revision,
      name: gate.name,
      type: gate.type,
      domain,
      district,
      structure,
      world: gate.source.world,
      world_id: gate.source.worldId ?? '',
      dimension: gate.source.dimension,
      block_count: blockCount(gate),
      bounds: JSON.stringify(closedBounds(gate)),
      search_text: fold(
        [gate.name, gate.description, domain, district, street, structure, gate.source.world].join(' '),
      ),
      file_path: filePath,
      updated_at: updatedAt,
      deleted_at: null,
    };
    const columns = Object.keys(row);
    this.#db
      .prepare(
        `INSERT INTO gates (${columns.join()}) VALUES (${columns.map((column) => `:${column}`).join()})
         ON CONFLICT (id) DO UPDATE SET ${columns
           .slice(1)
           .map((column) => `${column} = :${column}`)
           .join()}`,
      )
      .run(row);
  }
}

function toSummary({ bounds, deletedAt, ...row }: SummaryRow): GateSummary {
  return { ...row, bounds: JSON.parse(bounds) as Box, isDeleted: deletedAt !== null };
}

function filtersOf({
  search = '',
  type,
  domain,
  world,
  worldId,
  ids,
  exceptIds = [],
}: GateQuery): Record<string, string | null> {
  return {
    type: type ?? null,
    domain: domain ?? null,
    world: world ?? null,
    worldId: worldId ?? null,
    ids: ids ? JSON.stringify(ids) : null,
    exceptIds: JSON.stringify(exceptIds),
    words: JSON.stringify(fold(search).split(/\s+/).filter(Boolean)),
  };
}

/** So that "chateau" finds "Château". SQLite folds only ASCII. */
function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}
