// Finds the paths that moves have emptied, in any text: a script, a comment, a code fence, a site's settings.

import { folderOf, hasMarkdownExtension, isWithin, join, nameOf } from '../../base/paths';
import type { Span } from '../../base/span';
import { literally } from '../../base/words';
import { type Move, pathsAfter, pathsBefore } from '../../edits/change';
import { exists, type Reader } from '../../model/reader';
import { namedSites } from '../../references/sites/named';
import type { NameSearch, Occurrence } from './leftover';

const foldersBefore = /[\p{L}\p{N}_.@+~/-]*$/u;
const namesAfter = /^(?:\/[\p{L}\p{N}_.@+~-]*[\p{L}\p{N}_])*/u;
const maxPathLength = 300;

/** Where a path may start inside a longer run: after a slash, a mark of emphasis, or a script that has no spaces. */
const innerStarts = /(?<=^|\/|^_+|\P{ASCII})(?=[^/])/gu;

/** The backslash of `docs\a.md`, and not that of `docs\n`. */
const windowsSeparator = /\\(?<=[\w.]\\)(?![nrt](?![a-z]))(?=[\w.])/g;

/** `cd `, `working-directory: ` or `base_path: [`. */
const introducesFolder = /(?:\bcd|(?:[Dd]ir(?:ectory)?|[Pp]aths?|[Ff]older|context)["']? ?[:=]) *\[?$/;

/** `../docs/` before the name in `cat ../docs/a.md`. `$TOP/docs`, `${TOP}/docs` and `/docs` all start at the root. */
export const foldersUpTo = (text: string, offset: number): string =>
  foldersBefore.exec(text.slice(Math.max(0, offset - maxPathLength), offset).replace(/\$\w+\//g, ' /'))?.[0] ?? '';

export const isQuoted = (text: string, { start, end }: Span): boolean =>
  /["'`]/.test(text.charAt(end)) && text[start - 1] === text[end];

/** `docs` alone is a word. It is a path in `docs/`, `./docs`, `"docs"` and `cd docs`. */
const isShapedAsPath = (text: string, span: Span): boolean =>
  /[./]/.test(text.slice(span.start, span.end)) ||
  text[span.end] === '/' ||
  isQuoted(text, span) ||
  introducesFolder.test(text.slice(Math.max(0, span.start - 20), span.start));

/** The settings and the code of a site count paths from the folders that it serves. */
const servedFoldersAround = (file: string, reader: Reader): string[] =>
  [...namedSites(reader).values()]
    .filter(({ folder }) => isWithin(folder, file))
    .flatMap(({ content, statics }) => [content, ...statics]);

/** `reader` is as the moves left it. */
export function formerPathSearch(moves: readonly Move[], reader: Reader): NameSearch {
  const sources = new Set(moves.map(({ from }) => from));
  const [moved, unmoved] = [pathsAfter(moves), pathsBefore(moves)];
  const names = [...new Set(moves.map(({ from }) => literally(nameOf(from))))].sort((a, b) => b.length - a.length);
  const hint = new RegExp(names.join('|'));
  const pattern = new RegExp(`(?<![A-Za-z\\d.@-]|[A-Za-z\\d]_)(?:${names.join('|')})(?!_?[A-Za-z\\d-]|\\.\\w)`, 'g');

  /** A URL or a variable may stand before a path. One name is too little to go by, so two of them must match. */
  const sourceAtEndOf = (written: string, rest: string): string | undefined =>
    Array.from(written.matchAll(innerStarts), ({ index }) => written.slice(index)).find(
      (path) => sources.has(path) && (path.includes('/') || (rest && exists(reader.locate(moved(path) + rest)))),
    );

  /** A file's name is enough when no file has it any more. */
  const isLostName = (name: string): boolean => /\.[a-z]\w*$/i.test(name) && reader.named(name).length === 0;

  function occurrenceAt(file: string, text: string, { index, 0: name }: RegExpExecArray): Occurrence | undefined {
    const end = index + name.length;
    const folders = foldersUpTo(text, index).replace(/^\//, '');
    const followsSlash = text[index - 1] === '/';
    const span = { start: index - folders.length, end };
    const written = folders + name;
    if (!followsSlash && !isShapedAsPath(text, span)) return undefined;
    const leadsSomewhere = (base: string): boolean => exists(reader.locate(join(base, written)));
    if ([folderOf(file), ''].some(leadsSomewhere)) return undefined;
    // In a page, `/auth` is more likely a route of the thing that the page describes.
    if (followsSlash && written === name && !name.includes('.') && hasMarkdownExtension(file) && !sources.has(name))
      return undefined;
    const served = servedFoldersAround(file, reader);
    const rest = namesAfter.exec(text.slice(end, end + maxPathLength))?.[0] ?? '';
    const bases = [folderOf(unmoved(file)), '', ...(served.some(leadsSomewhere) ? [] : served.map(unmoved))];
    const readings = bases.map((base) => join(base, written));
    const source = readings.find((path) => sources.has(path)) ?? sourceAtEndOf(written, rest);
    if (source !== undefined) return { ...span, name: source };
    return followsSlash || !isLostName(name) ? undefined : { start: index, end, name };
  }

  return (file, written) => {
    if (!hint.test(written)) return [];
    const text = written.replace(windowsSeparator, '/');
    return [...text.matchAll(pattern)].flatMap((match) => occurrenceAt(file, text, match) ?? []);
  };
}
