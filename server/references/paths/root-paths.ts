import { folderOf, isWithin, join, relativeTo } from '../../base/paths';
import { textOf, trimmed } from '../../base/span';
import type { Document } from '../../model/document';
import type { Kind } from '../../model/kind';
import { exists, nearestWith, type Reader } from '../../model/reader';
import { addReference, type PathReference } from '../../model/reference';
import { movedPath, skipped } from '../../model/resolution';
import { isPlaceholder, parsePlainPath, unsafeIn } from '../../syntax/destination';
import { isIgnored } from '../facts/ignored';
import { fateOf } from '../history/fate';
import { resolveFile } from './files';
import { followFragment, fragmentFor } from './fragments';
import { newDestination, pathFault } from './path-kind';
import { pathOpening } from './path-opening';
import { resources, startsResource } from './resources';
import { rewrite } from './spelling';

/** `src/pay.ts`, `src/`, `.github/ci.yml:12-20` or `NOTES.md#part`. It has a slash or a dot, and no `..`. */
const rootPath =
  /^(?=[^#:]*[./])\.?[\p{L}\p{N}_](?!.*(?:\.\.|\/\/))[\p{L}\p{M}\p{N}_./@+%~=()[\] -]*(?:[#:][^\s`]*)?$/u;

/** Words are a command or a phrase, unless they end as `team notes/plan.md` does. */
const endsAsPath = /(?:\.[a-z]\w*|\w\/)$/i;

const maxLength = 300;

const firstNameOf = (path: string): string => (path.includes('/') ? path.slice(0, path.indexOf('/')) : path);

/** A package's own documents write `src/a.ts` for its own file, so the nearest folder above that has the path is its base. */
function baseOf({ path }: PathReference, from: Document, reader: Reader): string {
  const first = firstNameOf(path);
  for (let folder = nearestWith(first, folderOf(from.path), reader); folder; ) {
    if (exists(reader.locate(join(folder, path)))) return folder;
    folder = nearestWith(first, folderOf(folder), reader);
  }
  return '';
}

/** A lone name that several files have, such as `README.md` or `src/`, stands for any of them. */
const isLoneName = (path: string): boolean => !path.slice(0, -1).includes('/');

/** Unlike `text/html` or `owner/project`, which are not worth reading the history for. */
const looksLikePath = (path: string, reader: Reader): boolean =>
  (endsAsPath.test(path) && !path.includes(' ')) || reader.locate(firstNameOf(path)).type === 'folder';

/** Most missing paths are examples and plans. One that git knew is not, unless a build now makes it. */
function isStale(written: string, reader: Reader): boolean {
  if (isLoneName(written) || isPlaceholder(written) || !looksLikePath(written, reader)) return false;
  const path = join('', written);
  return fateOf(path, reader) !== undefined && !isIgnored(path, reader);
}

/** Code spans that hold nothing but a path from the root, such as `src/pay.ts:12`. */
export const rootPaths: Kind<PathReference> = {
  name: 'path',
  plain: false,
  paths: { baseOf, hasDepth: false, unwritableAt: () => /[`#|\p{Cc}]/u },
  openings: [
    pathOpening({ pattern: /`(\.?[\p{L}\p{N}_][^\s`/]*\/[^\s`]*)$/gu, unsafe: unsafeIn.code, baseAt: () => '' }),
  ],

  extract({ text, outline }, document) {
    for (const { start: reach, content, inLabel } of outline.codeSpans) {
      // The link around a label says what it names.
      if (inLabel || content.end - content.start > maxLength) continue;
      if (!/[./]/.test(textOf(text, content))) continue;
      const span = trimmed(text, content);
      const written = textOf(text, span);
      if (!rootPath.test(written)) continue;
      const { path, fragment, pathLength, line } = parsePlainPath(written);
      if (path.includes(':') || (path.includes(' ') && !endsAsPath.test(path))) continue;
      const { start, end } = span;
      addReference(document, { kind: rootPaths, start, end, reach, path, fragment, pathLength, line });
    }
  },

  resolve(reference, from, reader) {
    const { path, fragment } = reference;
    if (isLoneName(path) && reader.named(firstNameOf(path)).length !== 1) return skipped;
    // In a skill, the same text may be a resource.
    if (startsResource.test(path) && resources.resolve(reference, from, reader).status !== 'skipped') return skipped;
    const resolution = resolveFile(join(baseOf(reference, from, reader), path), from, reader);
    if (resolution.status === 'found') return followFragment(resolution, fragment, reader);
    return resolution.status === 'missing' && isStale(path, reader) ? resolution : skipped;
  },

  spell(reference, to, from, reader) {
    const base = movedPath(to, baseOf(reference, from, reader));
    const staysNear = base !== to.file && isWithin(base, to.file) && isWithin(base, movedPath(to, from.path));
    const path = relativeTo(staysNear ? base : '', to.file);
    return rewrite(reference, from, {
      path: reference.path.endsWith('/') ? `${path}/` : path,
      fragment: fragmentFor(to, reference.fragment, from, reader),
      unsafe: unsafeIn.verbatim,
    });
  },

  spellNew: (to, from, reader) => newDestination(to.file, unsafeIn.code, to, from, reader),

  faultOf: (broken) => pathFault(broken, 'stale-path'),
};
