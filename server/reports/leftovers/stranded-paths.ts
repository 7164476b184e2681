// Finds the relative paths that moves have broken and nothing rewrote: an import, an image in front matter, a shortcode's link.

import { folderOf, hasMarkdownExtension, join, nameOf, stemOf, withoutExtension } from '../../base/paths';
import type { Span } from '../../base/span';
import { type Move, pathsAfter, pathsBefore } from '../../edits/change';
import { derived } from '../../model/derived';
import { exists, type Reader } from '../../model/reader';
import { namedSiteOf } from '../../references/sites/named';
import { isExplicitlyRelative } from '../../syntax/destination';
import { isQuoted } from './former-paths';
import type { NameSearch } from './leftover';

/** A whole run of the characters of a path that is not a part of a URL, and ends in a name. */
const relativePath = /(?<![\p{L}\p{N}_.@+~/$-])(?!\/)[\p{L}\p{N}_.@+~/-]{0,300}[\p{L}\p{N}_]/gu;

/** As in `image: cover.png`. */
const isValueOfKey = (text: string, { start, end }: Span): boolean =>
  /\w: $/.test(text.slice(Math.max(0, start - 3), start)) && /^[\r\n]?$/.test(text.charAt(end));

function readsAsRelative(written: string, span: Span, text: string, folder: string): boolean {
  const isValue = (isQuoted(text, span) && text[span.end] !== '`') || isValueOfKey(text, span);
  // What a document at the root says of `./build.sh` or `package.json` holds wherever it goes.
  if (folder === '') return isExplicitlyRelative(written) && isValue;
  return isExplicitlyRelative(written) || (isValue && /\.[a-z]\w*$/i.test(written));
}

/** An import or a route leaves the extension out. */
const stemsIn = derived(
  (folder: string, reader: Reader): ReadonlySet<string> =>
    new Set(reader.locate(folder).type === 'folder' ? reader.namesIn(folder).map(stemOf) : []),
);

/** `reader` is as the moves left it. */
export function strandedPathSearch(moves: readonly Move[], reader: Reader): NameSearch {
  const [moved, unmoved] = [pathsAfter(moves), pathsBefore(moves)];
  const isThere = (path: string): boolean =>
    exists(reader.locate(path)) || stemsIn(folderOf(path), reader).has(nameOf(path));
  const emptied = new Set(moves.map(({ from }) => withoutExtension(from)));
  const hints = [...new Set(Array.from(emptied, (path) => `/${nameOf(path)}`))];

  return (file, text) => {
    const hasMoved = unmoved(file) !== file;
    if (!hasMoved && !hints.some((hint) => text.includes(hint))) return [];
    const startsAtPage = namedSiteOf(file, reader)?.relativeTo[0] === 'page' && hasMarkdownExtension(file);
    const pathsFrom = (holder: string, name: string): string[] =>
      [folderOf(holder), ...(startsAtPage ? [withoutExtension(holder)] : [])].map((start) => join(start, name));
    const wasThere = (path: string): boolean => emptied.has(path) || (hasMoved && isThere(moved(path)));
    return [...text.matchAll(relativePath)].flatMap(({ index: start, 0: name }) => {
      const span = { start, end: start + name.length };
      if (!readsAsRelative(name, span, text, folderOf(unmoved(file)))) return [];
      const isBroken = pathsFrom(unmoved(file), name).some(wasThere) && !pathsFrom(file, name).some(isThere);
      return isBroken ? { ...span, name } : [];
    });
  };
}
