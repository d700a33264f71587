import type Database from 'better-sqlite3';
import { z } from 'zod';
import { ApiError } from './errors.ts';

export interface TableKind<Schema extends z.ZodObject> {
  readonly name: string;
  /** "gate", for messages. */
  readonly noun: string;
  /** Each key is a column. SQLite ignores the letter case. */
  readonly schema: Schema;
  /** The table that each foreign key points to. */
  readonly references?: Readonly<Record<string, Pick<Table<z.ZodObject>, 'demand'>>>;
  /** What to say when a write breaks the table's unique index. */
  readonly unique?: { readonly field: string; readonly message: string };
}

export type Row<Schema extends z.ZodObject> = Required<z.output<Schema>> & { id: number };

const MAX_ID = 2 ** 31 - 1;

type Stored = Record<string, unknown>;

/** Rows as the API shows them: with booleans, and with lists and objects in place of JSON text. */
export class Table<Schema extends z.ZodObject> {
  readonly kind: TableKind<Schema>;
  readonly #db: Database.Database;
  readonly #types: ReadonlyMap<string, string>;
  readonly #statements = new Map<string, Database.Statement<unknown[], Stored>>();

  constructor(db: Database.Database, kind: TableKind<Schema>) {
    this.kind = kind;
    this.#db = db;
    const fields = Object.entries<z.ZodType>({ id: z.int(), ...kind.schema.shape });
    this.#types = new Map(fields.map(([key, schema]) => [key, typeOf(schema)]));
    // An older version counted past the highest id. No reply showed such a row, and nothing can point to it.
    for (const { id } of this.select('WHERE Id > ?', MAX_ID))
      this.#write(`UPDATE ${kind.name} SET Id = :free WHERE Id = :id`, { id, free: this.#lowestFreeId() });
  }

  /** @param clause SQL from WHERE on. It never holds a caller's text: that goes in `values`. */
  select(clause: string = 'ORDER BY Id', ...values: unknown[]): Row<Schema>[] {
    const columns = [...this.#types.keys()].map((key) => `${key} AS ${key}`).join();
    return this.#prepare(`SELECT ${columns} FROM ${this.kind.name} ${clause}`)
      .all(...values)
      .map((row) => this.#read(row));
  }

  count(clause: string, ...values: unknown[]): number {
    return this.#prepare(`SELECT count(*) AS n FROM ${this.kind.name} ${clause}`).get(...values)!.n as number;
  }

  get(id: number): Row<Schema> {
    const [row] = this.select('WHERE Id = ?', id);
    if (!row) throw new ApiError(404, `There is no ${this.kind.noun} ${id}.`);
    return row;
  }

  /** Refuses a field that points to no row of this table. */
  demand(id: number, field: string): void {
    if (this.count('WHERE Id = ?', id) === 0) {
      throw new ApiError(400, `There is no ${this.kind.noun} ${id}.`, field);
    }
  }

  insert(row: Partial<Row<Schema>>): Row<Schema> {
    const values = this.#stored(row);
    const isUsedUp = this.#prepare('SELECT 1 FROM sqlite_sequence WHERE name = ? AND seq >= ?');
    if (isUsedUp.get(this.kind.name, MAX_ID)) values.id ??= this.#lowestFreeId();
    const keys = Object.keys(values);
    const sql = `INSERT INTO ${this.kind.name} (${keys.join()}) VALUES (:${keys.join(', :')})`;
    return this.get(Number(this.#write(sql, values).lastInsertRowid));
  }

  update(id: number, changes: Partial<Row<Schema>>): Row<Schema> {
    const values = this.#stored({ ...this.get(id), ...changes, id });
    const assignments = Object.keys(values).map((key) => `${key} = :${key}`);
    this.#write(`UPDATE ${this.kind.name} SET ${assignments.join()} WHERE Id = :id`, values);
    return this.get(id);
  }

  delete(id: number): void {
    this.get(id);
    this.#write(`DELETE FROM ${this.kind.name} WHERE Id = :id`, { id });
  }

  #lowestFreeId(): number {
    const ids = `SELECT Id FROM ${this.kind.name}`;
    const sql = `SELECT min(Id + 1) AS id FROM (SELECT 0 AS Id UNION ${ids}) WHERE Id + 1 NOT IN (${ids})`;
    return this.#prepare(sql).get()!.id as number;
  }

  #write(sql: string, values: Stored): Database.RunResult {
    try {
      return this.#prepare(sql).run(values);
    } catch (error) {
      const { noun, unique } = this.kind;
      const { code } = error as { code?: string };
      if (code === 'SQLITE_CONSTRAINT_FOREIGNKEY') throw new ApiError(409, `That ${noun} is still in use.`);
      if (code === 'SQLITE_CONSTRAINT_PRIMARYKEY') throw new ApiError(409, `Another ${noun} has it.`, 'id');
      if (code === 'SQLITE_CONSTRAINT_UNIQUE' && unique)
        throw new ApiError(409, unique.message, unique.field);
      throw error;
    }
  }

  #stored(row: Stored): Stored {
    const values: Stored = {};
    for (const key of this.#types.keys()) {
      const value = row[key];
      if (value === undefined) continue;
      if (typeof value === 'number') this.kind.references?.[key]?.demand(value, key);
      if (typeof value === 'boolean') values[key] = Number(value);
      else values[key] = typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
    }
    return values;
  }

  #read(row: Stored): Row<Schema> {
    for (const [key, type] of this.#types) {
      const value = row[key];
      if (type === 'boolean') row[key] = value === 1;
      else if ((type === 'array' || type === 'object') && typeof value === 'string')
        row[key] = JSON.parse(value);
    }
    return row as Row<Schema>;
  }

  #prepare(sql: string): Database.Statement<unknown[], Stored> {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.#db.prepare(sql));
    return this.#statements.get(sql)!;
  }
}

function typeOf(schema: z.core.$ZodType): string {
  const { def } = schema._zod;
  return 'innerType' in def ? typeOf(def.innerType as z.core.$ZodType) : def.type;
}
