// A path that fits at another depth may fit by chance. A fix is safe only when what it finds is unlikely to.

import { childOf, folderOf, nameOf } from '../../base/paths';
import { exists, type Reader } from '../../model/reader';
import { skillFile } from '../../references/agents/skills';
import { standsForFolder } from '../../references/facts/folder-document';
import { languageOf } from '../../syntax/comments/languages';

/** How far below a folder, and at how many of its entries, to look. */
const maxDepth = 2;
const maxEntries = 200;

function filesIn(folder: string, depth: number, reader: Reader): string[] {
  return reader
    .namesIn(folder)
    .slice(0, maxEntries)
    .map((name) => childOf(folder, name))
    .flatMap((path) => {
      if (reader.locate(path).type !== 'folder') return path;
      return depth < maxDepth ? filesIn(path, depth + 1, reader) : [];
    });
}

/** A link to `../rpc` may mean a page of that name, which a package of code only shares. */
function isFolderOfCode(folder: string, reader: Reader): boolean {
  const files = filesIn(folder, 1, reader);
  const documents = files.filter((file) => reader.formatOf(file)?.dialect).length;
  return files.filter((file) => languageOf(file)).length >= Math.max(documents, 1);
}

/** `0012-cache`, `1287-resize`: no other folder is called that. */
const isNumbered = (folder: string): boolean => /\d\d.*[a-z]|[a-z]\D*\d{3}/i.test(nameOf(folder));

/** A word alone, such as `App`, is as likely a label or a page's name, and so is a folder's name if a page has it too. */
function isDistinctiveFolder(folder: string, written: string, reader: Reader): boolean {
  if (isNumbered(folder)) return true;
  return written.includes('/') && !exists(reader.locate(`${folder}.md`)) && !isFolderOfCode(folder, reader);
}

const isOwnDocument = (file: string): boolean => standsForFolder(file) || nameOf(file) === skillFile;

/** `LICENSE` or `../CONTRIBUTING.md`: text that is written for another project names that project's own. */
const isOfEveryProject = (written: string): boolean => /^(?:\.\.?\/)*[A-Z_-]+(?:\.\w+)?$/.test(written);

/** A README, an index or a folder of code, which a path can reach by chance from almost anywhere. */
export function isCommonplace(found: string, reader: Reader): boolean {
  if (reader.locate(found).type === 'folder') return !isNumbered(found) && isFolderOfCode(found, reader);
  return isOwnDocument(found) && !isNumbered(folderOf(found));
}

/** Whether the path that is `written` could hardly have meant anything but `found`, which is at another depth. */
export function isDistinctive(found: string, written: string, reader: Reader): boolean {
  if (reader.locate(found).type === 'folder') return isDistinctiveFolder(found, written, reader);
  const isNameAlone = !written.replace(/^(?:\.\.?\/)*/, '').includes('/');
  if (isOwnDocument(found)) return !isNameAlone && isNumbered(folderOf(found));
  // Every feature has a `tasks.md`.
  return !isNameAlone || (reader.named(nameOf(found)).length <= 1 && !isOfEveryProject(written));
}
