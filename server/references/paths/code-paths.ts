import { folderOf, hasMarkdownExtension, join, leavesRoot } from '../../base/paths';
import { textOf, trimmed } from '../../base/span';
import { isLetter } from '../../markdown/characters';
import type { Document } from '../../model/document';
import type { Kind } from '../../model/kind';
import { exists, type Reader } from '../../model/reader';
import type { PathReference } from '../../model/reference';
import { addReference } from '../../model/reference';
import { movedPath, skipped } from '../../model/resolution';
import { isElided, isExplicitlyRelative, isPlaceholder, parsePlainPath, unsafeIn } from '../../syntax/destination';
import { runsFromRoot } from './commands';
import { isInSpecDir, resolveFile } from './files';
import { followFragment, fragmentFor } from './fragments';
import { explicitPathTo, fromOwnFolder, newDestination, pathFault } from './path-kind';
import { pathOpening } from './path-opening';
import { pathTo, rewrite, rootFolder } from './spelling';

export interface CodePath extends PathReference {
  /** It stands in a link's label. */
  inLabel: boolean;
  /** The link around it has the same destination, and answers for both. */
  repeatsLink: boolean;
}

// These words introduce a way to write a path, where "in" or "see" would introduce a file.
const introducesExample = /\b(?:e\.g\.|for example|for instance|like|as|be)[,:]?\s+$/i;

/** Outside `specDirs`, most paths that lead nowhere belong to shell examples and other people's trees. */
function isExample(reference: CodePath, from: Document, reader: Reader): boolean {
  const { path, inLabel } = reference;
  if (inLabel || isPlaceholder(textOf(from.text, reference)) || isElided(path)) return true;
  const { reach = 0 } = reference;
  if (introducesExample.test(from.text.slice(Math.max(0, reach - 24), reach))) return true;
  const tail = join('', path.replace(/^(?:\.\.?\/)+/, ''));
  const existsAtRoot = tail !== '' && exists(reader.locate(tail));
  if (path.startsWith('./') && (!hasMarkdownExtension(path) || existsAtRoot)) return true;
  if (leavesRoot(join(folderOf(from.path), path))) return !existsAtRoot;
  return reader.named(tail.split('/')[0] ?? '').length === 0;
}

/** `./team notes/a.md` is a path if it exists, and is otherwise likely a command with its arguments. */
export const hasSpace = (reference: PathReference, { text }: Document): boolean =>
  textOf(text, reference).includes(' ');

/** Only with `./` or `../` in front is it read as a path. */
const asCodePath = (path: string): string => (/^\.\.?$/.test(path) ? `${path}/` : path.replace(/^(?!\.\.?\/)/, './'));

/** Code spans that hold nothing but a `./` or `../` path. */
export const codePaths: Kind<CodePath> = {
  name: 'path',
  plain: false,
  paths: { ...fromOwnFolder, unwritableAt: () => /[^\S ]|[|#`\p{Cc}]/u },
  openings: [pathOpening({ pattern: /`(\.\.?\/[^\s`]*)$/g, unsafe: unsafeIn.code })],

  extract({ text, outline }, document) {
    for (const { start: reach, end: closing, content, inLabel } of outline.codeSpans) {
      if (isLetter(text.charCodeAt(content.start))) continue;
      const span = trimmed(text, content);
      const written = textOf(text, span);
      if (!isExplicitlyRelative(written) || /[^\S ]|`|#.* /.test(written)) continue;
      const repeatsLink = inLabel && text.startsWith(`](${written}`, closing);
      const destination = parsePlainPath(written);
      // One that wraps is reported on the line where it opens.
      const shown = /[\r\n]/.test(text.slice(reach, span.start)) ? { start: reach, end: span.end } : undefined;
      addReference<CodePath>(document, {
        kind: codePaths,
        ...span,
        reach,
        shown,
        ...destination,
        inLabel,
        repeatsLink,
      });
    }
  },

  resolve(reference, from, reader) {
    const path = join(folderOf(from.path), reference.path);
    const resolution = resolveFile(path, from, reader);
    if (resolution.status === 'found') return followFragment(resolution, reference.fragment, reader);
    if (resolution.status === 'skipped' || reference.repeatsLink || hasSpace(reference, from)) return skipped;
    if (isInSpecDir(from.path, reader)) return resolution;
    if (isExample(reference, from, reader)) return skipped;
    return leavesRoot(path) ? { status: 'missing', path } : resolution;
  },

  spell(reference, to, from, reader) {
    const isCommand =
      !reference.inLabel && runsFromRoot(reference, from, reader) && !isInSpecDir(movedPath(to, from.path), reader);
    const path = pathTo(to, reference.path, from, reader, isCommand ? rootFolder : undefined);
    return rewrite(reference, from, {
      path: asCodePath(path),
      fragment: fragmentFor(to, reference.fragment, from, reader),
      unsafe: unsafeIn.verbatim,
    });
  },

  spellNew: (to, from, reader) => newDestination(asCodePath(explicitPathTo(to, from)), unsafeIn.code, to, from, reader),

  faultOf: (broken) => pathFault(broken, 'dangling-path'),
};
