import { WRITTEN_FORMATS, type WrittenRow } from '../../formats/table.js';
import { TextFileWriter } from '../../formats/text-file-writer.js';
import type { AtomicFile } from '../../support/files/atomic-file.js';
import { bearsOwnMark } from '../../support/own-mark.js';
import { type ExportJob, namesFolder, outOf, type Written, writeOneFile } from './destination.js';
import { exportBook, exportPage } from './edition-export.js';
import { writeFolder } from './folder.js';
import { exportPictures } from './picture-export.js';
import { nameOf } from './prove-task.js';

export function publish(job: ExportJob): Promise<Written> {
  const { format } = job.settings;
  if (format === 'svg' || format === 'png') return exportPictures(job, format);
  const outside = WRITTEN_FORMATS.find(({ name }) => name === format);
  if (outside) return exportText(job, outside);
  return format === 'html' ? exportPage(job) : exportBook(job);
}

async function exportText(job: ExportJob, { name, endings, load }: WrittenRow): Promise<Written> {
  const { source, options } = job;
  const { writer: format } = await load();
  const toFolder =
    options.out === undefined ? format.holdsOne && !(await source.holdsOne()) : await namesFolder(options.out);
  if (endings.one && toFolder) {
    return writeFolder(job, outOf(options, `-${name}`), {
      ending: endings.one,
      items: () => source.all(),
      orderOf(examined) {
        const writer = new TextFileWriter(format, nameOf(examined));
        return writer.add(examined.puzzle) + writer.end();
      },
      contents: (texts) => texts,
    });
  }
  const out = outOf(options, endings.one && (await source.holdsOne()) ? endings.one : endings.several);
  const fill = async (file: AtomicFile): Promise<object> => {
    const writer = new TextFileWriter(format, out);
    for await (const { puzzle } of source.all()) {
      file.write(writer.add(puzzle));
      options.onProgress?.({ done: source.tally.chosen });
    }
    file.write(writer.end());
    return {};
  };
  return writeOneFile(job, out, fill, bearsOwnMark(format.opening ?? ''));
}
