import Papa from 'papaparse';
import type { Report, UploadPlan } from '../../core/servers/sync/plan.ts';
import { writeWholeFile } from '../storage/files.ts';

/** Spreadsheets run a cell that starts like this, so it gets a leading apostrophe. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** As CSV or JSON, by default as the name says. */
export function saveReport(
  path: string,
  report: Report | UploadPlan,
  isCsv: boolean = /\.csv$/i.test(path),
): void {
  writeWholeFile(path, isCsv ? reportCsv(report) : `${JSON.stringify(report, null, 2)}\n`);
}

function reportCsv({ rows }: Report | UploadPlan): string {
  const data = rows.map((row) => {
    const [result, serverId, message] =
      'outcome' in row
        ? [row.outcome, row.serverId, row.message]
        : [row.action, row.match?.serverId, row.reason];
    return [row.name, result, serverId, message, row.notes.join(' '), row.gateId, row.path];
  });
  const fields = ['name', 'result', 'serverId', 'message', 'notes', 'gateId', 'path'];
  // Without the byte order mark, Excel does not read the file as UTF-8.
  return `\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA })}\r\n`;
}
