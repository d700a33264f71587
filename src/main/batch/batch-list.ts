// A list of gates to capture, with the worlds that its rows name.
import { dirname, resolve } from 'node:path';
import { GatewrightError } from '../../core/base/errors.ts';
import type { Source } from '../blocks/source.ts';
import { openSource } from '../sources/open-source.ts';
import { readTextFile } from '../storage/text-file.ts';
import { isColumn, optionsOf, type BatchRow, type RowOptions } from './columns.ts';
import { readList } from './list.ts';
import { defaultsFor, misuseOf, type CaptureOptions } from './options.ts';

/** What `find --json` says of a gate besides how to capture it. */
const FINDER_NOTES = ['min', 'max', 'score', 'path'];

export class BatchList {
  readonly rows: readonly BatchRow[];
  readonly #path: string;
  readonly #warn: (message: string) => void;
  #open: Source | undefined;

  /** @param label What messages call the list. */
  constructor(path: string, warn: (message: string) => void, label: string = path) {
    this.#path = path;
    this.#warn = warn;
    this.rows = readList(readTextFile(path), label, isColumn);
    const headings = new Set(this.rows.flatMap(({ cells }) => cells.map(([heading]) => heading)));
    for (const heading of headings)
      if (heading && !isColumn(heading) && !(headings.has('scan') && FINDER_NOTES.includes(heading)))
        warn(`${label}: the column "${heading}" is not a setting, and is ignored.`);
  }

  /** A row's `source` is made absolute, since it is relative to the list. */
  optionsOf(row: BatchRow, defaults: CaptureOptions = {}): RowOptions {
    const own = optionsOf(row);
    const options = { ...defaultsFor(own, defaults), ...own };
    const misuse = misuseOf(options);
    if (misuse) throw new GatewrightError(misuse.replaceAll('--', ''));
    return own.source === undefined
      ? options
      : { ...options, source: resolve(dirname(this.#path), own.source) };
  }

  /** Rows of one world mostly follow each other, so the last is kept open. */
  open(path: string): Source {
    if (this.#open?.info.path === resolve(path)) return this.#open;
    const source = openSource(path);
    source.info.notices?.forEach((notice) => this.#warn(notice));
    this.close();
    return (this.#open = source);
  }

  close(): void {
    this.#open?.close();
  }
}
