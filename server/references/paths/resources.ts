import { childOf, isWithin, join, relativeTo } from '../../base/paths';
import { byStart, indexAt, type Span } from '../../base/span';
import type { Heading } from '../../markdown/outline';
import type { Cursor } from '../../model/cursor';
import { derivedPerDocument } from '../../model/derived';
import type { Document } from '../../model/document';
import type { Kind } from '../../model/kind';
import { exists, type Reader } from '../../model/reader';
import type { PathReference } from '../../model/reference';
import { addReference } from '../../model/reference';
import { movedPath, skipped } from '../../model/resolution';
import { isElided, isPlaceholder, parsePlainPath, unsafeIn } from '../../syntax/destination';
import { matchesIn } from '../../syntax/scan';
import { hasSkills, skillFile, skillFolderOf } from '../agents/skills';
import { headingsUnder } from '../facts/anchors';
import { resolveFirst } from './files';
import { followFragment, fragmentFor } from './fragments';
import { explicitPathTo, newDestination, pathFault } from './path-kind';
import { pathOpening } from './path-opening';
import { rewrite } from './spelling';

/** Chinese, Japanese and Korean letters and punctuation, which follow a path with no space between. */
const cjk = /[\u1100-\u11ff\u3000-\u9fff\uac00-\ud7af\uff00-\uffef]/;

const extension = /\.[a-zA-Z]\w{0,9}/;

/** A path ends at the `를` of `a.md를` or `**a.md**를`, but not at that of `a.md#를`. */
const pathCharacter = `(?!(?<=${extension.source}[*_~.:!?]{0,3})${cjk.source})[^\\s\`"'()[\\],;|—→，。、：；（）]`;

// The slash comes first, because few characters are one and the search can skip the rest.
const resourcePath = new RegExp(
  String.raw`/(?<=(?<![\w.:/@}>\\-])(references|scripts|assets)/)(?:(?:${pathCharacter}){1,300}|(?=\[))`,
  'g',
);

/** Such letters are part of a name only when an extension follows: `references/문체.md`, but not `scripts/run을`. */
const withoutJoinedWords = (path: string): string => (extension.test(path) ? path : (path.split(cjk)[0] as string));

// A final `*` is emphasis after a whole file name, and a wildcard after anything else.
const trailingPunctuation = /(?:(?<=\.\w+[.:!?]?)[*_~]+)?[.:!?]*$/;

const isOnlyWords = /^(?:(?:references|scripts|assets)\/?)+$/;

export const startsResource = /^(?:references|scripts|assets)\//;

export const isScriptsHeading = (heading: Heading): boolean => /^\P{L}*scripts/iu.test(heading.text);

/** For each heading, whether it opens a "Scripts" section or lies in one. */
const scriptsSections = derivedPerDocument(({ headings }): boolean[] => headingsUnder(headings, isScriptsHeading));

const isUnderScripts = ({ start }: Span, document: Document, reader: Reader): boolean =>
  scriptsSections(document, reader)[indexAt(document.headings, start)] ?? false;

/** Skills often name the scripts and assets of the project that they work on. */
function meansOwnFile(reference: PathReference, skill: string, from: Document, reader: Reader): boolean {
  const [folder = ''] = reference.path.split('/');
  if (exists(reader.locate(childOf(skill, folder)))) return true;
  return folder === 'references' ? from.path === childOf(skill, skillFile) : isUnderScripts(reference, from, reader);
}

function namesProjectFile({ path }: PathReference, from: Document, reader: Reader): boolean {
  const skill = skillFolderOf(from.path, reader) ?? '';
  return !exists(reader.locate(join(skill, path))) && exists(reader.locate(join('', path)));
}

const inSkill = {
  unsafe: unsafeIn.code,
  baseAt: ({ document, reader }: Cursor) => skillFolderOf(document.path, reader),
};

/** A skill's `references/…`, `scripts/…` and `assets/…`, in prose or inline code. */
export const resources: Kind<PathReference> = {
  name: 'resource',
  plain: false,
  paths: {
    baseOf: (reference, from, reader) =>
      namesProjectFile(reference, from, reader) ? '' : (skillFolderOf(from.path, reader) ?? ''),
    hasDepth: false,
    unwritableAt: () => /[\s`"'()[\],;|#\p{Cc}]/u,
  },
  openings: [
    pathOpening({ ...inSkill, pattern: /`((?:references|scripts|assets)\/[^\s`]*)$/g }),
    pathOpening({ ...inSkill, pattern: /(?<![\w.:/@}>`-])((?:references|scripts|assets)\/[^\s`]*)$/g, inProse: true }),
  ],

  canResolveIn: hasSkills,

  extract({ text, outline }, document) {
    if (text.search(resourcePath) < 0) return;
    const code = outline.codeSpans.filter(({ inLabel }) => !inLabel);
    for (const match of matchesIn(text, [...outline.prose, ...code].sort(byStart), resourcePath)) {
      const folder = match[1] ?? '';
      const isCutShort = isElided(match[0]) || text[match.index + match[0].length] === '[';
      const written = folder + withoutJoinedWords(match[0]).replace(trailingPunctuation, '');
      if (isCutShort || written.endsWith('/') || isPlaceholder(written) || isOnlyWords.test(written)) continue;
      const start = match.index - folder.length;
      addReference(document, { kind: resources, start, end: start + written.length, ...parsePlainPath(written) });
    }
  },

  resolve(reference, from, reader) {
    const skill = skillFolderOf(from.path, reader);
    if (skill === undefined) return skipped;
    const { path, fragment } = reference;
    const resolution = resolveFirst([join(skill, path), join('', path)], from, reader);
    if (resolution.status === 'found') return followFragment(resolution, fragment, reader);
    const isProjects = resolution.status === 'missing' && exists(reader.locate(join('', path)));
    return !isProjects && meansOwnFile(reference, skill, from, reader) ? resolution : skipped;
  },

  spell(reference, to, from, reader) {
    const isFromRoot = namesProjectFile(reference, from, reader);
    const base = isFromRoot ? '' : movedPath(to, skillFolderOf(from.path, reader) ?? '');
    const fromBase = relativeTo(base, to.file);
    const staysResource = startsResource.test(fromBase) && isWithin(base, movedPath(to, from.path));
    return rewrite(reference, from, {
      path: staysResource || isFromRoot ? fromBase : explicitPathTo(to, from),
      fragment: fragmentFor(to, reference.fragment, from, reader),
      unsafe: unsafeIn.verbatim,
    });
  },

  spellNew(to, from, reader) {
    const skill = skillFolderOf(from.path, reader);
    const path = skill === undefined ? '' : relativeTo(skill, to.file);
    return startsResource.test(path) ? newDestination(path, unsafeIn.link, to, from, reader) : undefined;
  },

  faultOf: (broken) => pathFault(broken, 'dangling-resource'),
};
