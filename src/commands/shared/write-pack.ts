import type { Rejection } from '../../core/puzzle/puzzle.js';
import type { Recipe } from '../../formats/pack/format.js';
import { PackWriter } from '../../formats/pack/writer.js';
import type { ContactSheet } from '../../render/report/contact-sheet.js';
import type { AtomicFile } from '../../support/files/atomic-file.js';
import type { OutputContext } from '../../support/files/output-guard.js';
import { openReport } from '../../support/files/rendering.js';
import type { WarningOption } from '../../support/option-table.js';

/** Opens the pack and any report before the work, and keeps neither if it fails. `fill` returns the rejections. */
export async function writePack(
  outputs: OutputContext & WarningOption & { readonly out: string; readonly report?: string },
  recipe: Recipe,
  sheet: ContactSheet,
  fill: (writer: PackWriter) => Promise<readonly Rejection[]>,
): Promise<void> {
  const writer = await PackWriter.create(outputs.out, recipe, outputs);
  let report: AtomicFile | undefined;
  try {
    report = await openReport(outputs);
    const rejected = await fill(writer);
    report?.write(sheet.html());
    report?.seal();
    writer.finish(rejected);
    report?.commit();
  } finally {
    report?.discard();
    writer.discard();
  }
}
