// Patterns for the IDs and anchors that a change does away with, in text that holds no reference, such as a script.

import { folderOf, nameOf, stemOf } from '../base/paths';
import { literally } from '../base/words';
import type { Document } from '../model/document';
import type { Reader } from '../model/reader';
import type { Target } from '../model/target';
import { isAnchorKey } from '../references/facts/anchors';
import { standsForFolder } from '../references/facts/folder-document';
import { declaredFamily, type Identity, idOf } from '../references/ids/families';
import { writtenNumber } from '../syntax/id-tokens';
import type { FormerName } from './change';

/** `ADR-0012`, `adr 12` and `ADR_12`, also by an alias, and the bare number on a line that goes on to `newName`. */
export function formerIdOf({ family, definition }: Identity, newName: string, { settings }: Reader): FormerName {
  const aliases = declaredFamily(family.name, settings)?.aliases ?? [];
  const words = [family.name, ...aliases].map(literally).join('|');
  const number = `0{0,8}${writtenNumber(definition.number)}(?![a-z\\d]|\\.\\d)`;
  // As in the row `| 0012 | [Lids](0013-lids.md) |`, but not in a date or as the marker of a list.
  const bare = `(?<![\\w./-])(?!(?<=^ {0,9})\\d+[.)] )${number}(?![-/]\\w)(?=.{0,200}${literally(newName)})`;
  return {
    name: idOf(family, definition.digits),
    pattern: new RegExp(`(?<![a-z\\d])(?:${words})s?[ _-]?#?${number}|${bare}`, 'gim'),
  };
}

/** In a URL, a page may lack the number that its name starts with, and an index goes by its folder. */
function pageNamesOf(path: string): string {
  const names = [stemOf(path), standsForFolder(path) ? nameOf(folderOf(path)) : ''];
  const all = names.flatMap((name) => [name, name.replace(/^\d+[-_.]/, '')]).filter((name) => name !== '');
  return `(?:${all.map(literally).join('|')})`;
}

/** An anchor counts after its page, as in `guide.md#setup` and `guide/#setup`. An ID such as `FR-001` stands alone. */
export function formerNameOf({ key, name, type }: Target, { path }: Document): FormerName | undefined {
  if (type.isLocal) return undefined;
  const page = isAnchorKey(key) ? `${pageNamesOf(path)}(?:\\.\\w{1,8}|/)?#` : '';
  const { leadInText } = type.renaming;
  const lead = leadInText ? `(?<=${leadInText})(?<![\\w.])` : '(?<![\\w-])';
  return {
    name: page ? `#${name}` : name,
    pattern: new RegExp(`${lead}${page}${literally(name)}(?![\\w-]|\\.\\d)`, leadInText ? 'gi' : 'g'),
  };
}
