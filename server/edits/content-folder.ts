// A site whose settings leave its content folder unsaid must be told when that folder moves.

import { lineEndingOf } from '../base/lines';
import { childOf, folderOf, join, nameOf, relativeTo } from '../base/paths';
import { applyEdits, insertAt, type TextEdit } from '../base/text-edit';
import type { Reader } from '../model/reader';
import { siteLayouts } from '../references/settings/layouts';
import { siteOf } from '../references/sites/sites';
import { scalarsIn, spellScalar } from '../syntax/scalars';
import { type FileEdit, inFile, type Move, pathsAfter } from './change';

function yamlSetting(text: string, key: string, value: string): TextEdit {
  const [ending, plain] = [lineEndingOf(text), `${key}: x`];
  const line = applyEdits(plain, [
    spellScalar(plain, { start: plain.length - 1, end: plain.length, text: 'x' }, value),
  ]);
  return insertAt(text.length, /[^\r\n]$/.test(text) ? ending + line : line + ending);
}

/** A key goes below the header of its table, or else above all tables. */
function tomlSetting(text: string, keys: string, value: string): TextEdit {
  const [table = '', key] = keys.split('.');
  const header = key ? new RegExp(`^\\[${table}\\].*`, 'm').exec(text) : null;
  const [ending, assignment] = [lineEndingOf(text), ` = ${JSON.stringify(value)}`];
  return header
    ? insertAt(header.index + header[0].length, ending + key + assignment)
    : insertAt(0, keys + assignment + ending);
}

/** Adds a line such as `docs_dir: manual` to the settings of each site whose usual content folder `moves` take away. */
export function contentFolderEdits(moves: readonly Move[], reader: Reader): FileEdit[] {
  const moved = pathsAfter(moves);
  return moves.flatMap(({ from, to }) => {
    const { marker, content } = siteOf(childOf(from, 'index.md'), reader) ?? {};
    if (marker === undefined || content !== from || !reader.isChecked(marker)) return [];
    const [layout, text] = [siteLayouts.get(nameOf(marker)), reader.document(marker)?.text];
    if (!layout?.content || text === undefined) return [];
    const { keys, usual } = layout.content;
    const folder = relativeTo(folderOf(moved(marker)), to) || '.';
    // The key is looked for in the text, since a tag such as `!ENV` hides its value.
    const indent = layout.syntax === 'toml' ? '[ \\t]*' : '';
    const isSaid = new RegExp(`^\ufeff?${indent}["']?(?:\\w+\\.)?${keys.split('.').at(-1)}["' ]*[:=]`, 'im').test(text);
    if (folder === usual || isSaid || from !== join(folderOf(marker), usual)) return [];
    const edit = (layout.syntax === 'toml' ? tomlSetting : yamlSetting)(text, keys, folder);
    const isRead = scalarsIn(applyEdits(text, [edit]), layout.syntax).some((each) => each.keys === keys);
    return isRead ? inFile(marker, [edit]) : [];
  });
}
