import { folderOf, hasMarkdownExtension, join, relativeTo } from '../../base/paths';
import { type Span, textOf } from '../../base/span';
import type { Document } from '../../model/document';
import type { Kind } from '../../model/kind';
import { exists, type Reader } from '../../model/reader';
import { addReference, type PathReference } from '../../model/reference';
import { movedPath, skipped } from '../../model/resolution';
import {
  isElided,
  isExplicitlyRelative,
  isPlaceholder,
  isUrl,
  parsePlainPath,
  unsafeIn,
} from '../../syntax/destination';
import { matchesIn } from '../../syntax/scan';
import { fateOf } from '../history/fate';
import { resolveFile } from '../paths/files';
import { followFragment, fragmentFor } from '../paths/fragments';
import { newDestination, pathFault } from '../paths/path-kind';
import { pathOpening } from '../paths/path-opening';
import { pathTo, rewrite } from '../paths/spelling';
import { importBasesOf, projectFolderOf } from './instructions';

export interface Import extends PathReference {
  /** Most tools' `@a.md`, Kiro's `#[[file:a.md]]`, or Cursor's `[a](mdc:a.md)`. */
  form: 'at' | 'kiro' | 'mdc';
}

/** `@docs/a.md` or `@../a.md#part`, as a word of its own. `@/x` and `@~/x` are on the reader's machine. */
const atPath = /(?<![^\s(*_])@((?:\.\.?\/)*\.?[\p{L}\p{N}_][\p{L}\p{M}\p{N}_./+#{}<>*$-]{0,300})/gu;

/** A final `*` is emphasis after a whole file name, and a wildcard after anything else. */
const trailingPunctuation = /(?:(?<=\.[a-z\d]{1,9}\.?)[*_]{1,3})?\.?$/;

const kiroPath = /#\[\[file: {0,9}([^[\]\r\n]{0,300}[^[\]\s])/g;

const mdcScheme = 'mdc:';

const basesOf = (form: Import['form'], file: string): string[] =>
  form === 'at' ? importBasesOf(file) : [projectFolderOf(file), folderOf(file)];

function baseOf({ form, path }: Import, from: Document, reader: Reader): string {
  const bases = basesOf(form, from.path);
  const proper = isExplicitlyRelative(path) ? folderOf(from.path) : (bases[0] ?? '');
  return bases.find((base) => exists(reader.locate(join(base, path)))) ?? proper;
}

/** `@` also opens a person's handle, a decorator, and a package such as `@types/node` or `@acme/chart.js`. */
function isMeantAsFile(written: string, base: string, reader: Reader): boolean {
  if (hasMarkdownExtension(written) || written.endsWith('.mdc') || isExplicitlyRelative(written)) return true;
  const [first = '', ...rest] = written.split('/');
  if (!/\.[a-z]\w*$/i.test(written)) return false;
  const startsInFolder = rest.length > 0 && reader.locate(join(base, first)).type === 'folder';
  return startsInFolder || fateOf(join(base, written), reader) !== undefined;
}

/** A file that an agent's instructions pull in. */
export const imports: Kind<Import> = {
  name: 'import',
  plain: false,
  paths: { baseOf, hasDepth: true, unwritableAt: () => /[\s[\]#`\p{Cc}]/u },
  openings: [
    pathOpening({
      pattern: /(?<![^\s(])@([^\s@]*)$/g,
      unsafe: unsafeIn.verbatim,
      baseAt: ({ document }) => importBasesOf(document.path)[0],
    }),
    pathOpening({
      pattern: /(?:#\[\[file:|\]\(mdc:)([^\s\])]*)$/g,
      unsafe: unsafeIn.verbatim,
      baseAt: ({ document }) => projectFolderOf(document.path),
    }),
  ],

  extract({ path, text, outline }, document) {
    const add = (form: Import['form'], reach: number, { start, end }: Span): void => {
      const written = text.slice(start, end);
      if (written !== '' && !isUrl(written.replace(/:\d.*/, '')))
        addReference<Import>(document, { kind: imports, form, reach, start, end, ...parsePlainPath(written) });
    };
    for (const { index, 1: written = '' } of importBasesOf(path).length > 0
      ? matchesIn(text, outline.prose, atPath)
      : [])
      add('at', index, { start: index + 1, end: index + 1 + written.replace(trailingPunctuation, '').length });
    for (const { index, 0: whole, 1: written = '' } of matchesIn(
      text,
      text.includes('#[[') ? outline.prose : [],
      kiroPath,
    ))
      add('kiro', index, { start: index + whole.length - written.length, end: index + whole.length });
    for (const { start, destination } of outline.links) {
      if (text.startsWith(mdcScheme, destination.start))
        add('mdc', start, { start: destination.start + mdcScheme.length, end: destination.end });
    }
  },

  resolve(reference, from, reader) {
    const { form, path, fragment } = reference;
    const base = baseOf(reference, from, reader);
    const resolution = resolveFile(join(base, path), from, reader);
    if (resolution.status !== 'found') {
      const isExample = isPlaceholder(textOf(from.text, reference)) || isElided(path);
      return isExample || (form === 'at' && !isMeantAsFile(path, base, reader)) ? skipped : resolution;
    }
    // `@docs` is a team, though a folder has its name.
    const isHandle = form === 'at' && !path.includes('/') && reader.locate(resolution.file).type === 'folder';
    return isHandle ? skipped : followFragment(resolution, fragment, reader);
  },

  spell(reference, to, from, reader) {
    const before = baseOf(reference, from, reader);
    const bases = basesOf(reference.form, movedPath(to, from.path));
    const after = bases[basesOf(reference.form, from.path).indexOf(before)] ?? bases[0] ?? '';
    return rewrite(reference, from, {
      path: pathTo(to, reference.path, from, reader, { before, after }),
      fragment: fragmentFor(to, reference.fragment, from, reader),
      unsafe: reference.form === 'mdc' ? unsafeIn.link : unsafeIn.verbatim,
    });
  },

  spellNew(to, from, reader) {
    const [base] = importBasesOf(from.path);
    return base === undefined
      ? undefined
      : newDestination(relativeTo(base, to.file), unsafeIn.verbatim, to, from, reader);
  },

  faultOf: (broken) => pathFault(broken, broken.reference.form === 'mdc' ? 'dangling-link' : 'dangling-path'),
};
