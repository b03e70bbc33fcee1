import { puzzleName } from '../../formats/pack/validate-pack.js';
import { WRITTEN_FORMATS, type WrittenRow } from '../../formats/table.js';
import { TextFileWriter } from '../../formats/text-file-writer.js';
import type { AtomicFile } from '../../support/files/atomic-file.js';
import { bearsOwnMark } from '../../support/own-mark.js';
import { type ExportJob, namesFolder, outOf, type Written, writeOneFile } from './destination.js';
import { exportBook, exportPage } from './edition-export.js';
import { type FolderFile, writeFolder } from './folder.js';
import { exportPictures } from './picture-export.js';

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
  async function* files(): AsyncGenerator<FolderFile> {
    for await (const { index, puzzle } of source.read()) {
      const writer = new TextFileWriter(format, puzzleName(index, puzzle));
      yield { index, id: puzzle.id, date: puzzle.date, content: writer.add(puzzle) + writer.end() };
    }
  }
  if (endings.one && toFolder) return writeFolder(job, outOf(options, `-${name}`), endings.one, files());
  const out = outOf(options, endings.one && (await source.holdsOne()) ? endings.one : endings.several);
  const fill = async (file: AtomicFile): Promise<object> => {
    const writer = new TextFileWriter(format, out);
    for await (const { puzzle } of source.read()) {
      file.write(writer.add(puzzle));
      options.onProgress?.({ done: source.tally.chosen });
    }
    file.write(writer.end());
    return {};
  };
  return writeOneFile(job, out, fill, bearsOwnMark(format.opening ?? ''));
}
