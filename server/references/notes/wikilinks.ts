import { slug } from 'github-slugger';
import { fold, folderOf, join } from '../../base/paths';
import { textOf } from '../../base/span';
import { derived } from '../../model/derived';
import { type Document, isInFrontMatter } from '../../model/document';
import { hasAnchors } from '../../model/format';
import type { Kind } from '../../model/kind';
import type { Opening } from '../../model/opening';
import { choicesAmong } from '../../model/opening';
import { exists, isReadable, type Reader, wholeDocumentKey } from '../../model/reader';
import type { PathReference } from '../../model/reference';
import { addReference } from '../../model/reference';
import type { Resolution } from '../../model/resolution';
import { found, skipped } from '../../model/resolution';
import { type Destination, isExplicitlyRelative, isPlaceholder, isUrl } from '../../syntax/destination';
import { anchorKey, headingType, labelOf } from '../facts/anchors';
import { pathFault } from '../paths/path-kind';
import { bibliographyOf } from './bibliography';
import { doubleBracketsIn, quotedInFrontMatter } from './double-brackets';
import { shortestName, spellHeading, spellName } from './spell-wikilink';
import { notesNamed, renamedNote, vaultOf } from './vaults';

/** Note-taking tools compare headings by their words alone. */
const looseWords = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

/** The keys of a note's headings by their words, and its blocks by their `^id`. */
const looseNamesIn = derived((file: string, reader: Reader): ReadonlyMap<string, string> => {
  const { text = '', targets = [] } = reader.document(file) ?? {};
  const headings = targets.filter(({ type }) => type.opensSection).reverse();
  return new Map([
    ...Array.from(text.matchAll(/(?<!#)\^[\w-]+/g), ([block]) => [block, wholeDocumentKey] as const),
    ...headings.map(({ name, key }) => [looseWords(name), key] as const),
  ]);
});

function resolveHeading(file: string, fragment: string, reader: Reader): Resolution {
  // In `#Parent#Child` the last one is meant.
  const heading = fragment.slice(fragment.lastIndexOf('#') + 1).trim();
  const key = [heading, slug(heading)].map(anchorKey).find((candidate) => reader.hasTarget(file, candidate));
  if (key !== undefined) return found(file, key);
  if (!isReadable(file, reader) || heading === '') return found(file);
  const loose = looseNamesIn(file, reader).get(heading.startsWith('^') ? heading : looseWords(heading));
  return loose === undefined ? { status: 'missing-fragment', file, key: '' } : found(file, loose);
}

const ties = new WeakMap<readonly string[], Resolution>();

/** Links that are tied among the same notes share one list, which may be as long as the vault. */
function tieAmong(notes: readonly string[]): Resolution {
  const tie = ties.get(notes) ?? { status: 'tied', candidates: notes.map((file) => ({ file, key: '' })) };
  ties.set(notes, tie);
  return tie;
}

/** Finds a note by its name, and a heading or block in it. */
export function resolveNote(
  { path, fragment }: Omit<Destination, 'pathLength'>,
  from: Document,
  vault: string,
  reader: Reader,
): Resolution {
  const notes = path === '' ? [from.path] : notesNamed(path, from.path, vault, reader);
  if (notes.length > 1) return tieAmong(notes);
  const named = join(isExplicitlyRelative(path) ? folderOf(from.path) : vault, path);
  // Ignored files have no place in the index of names, but they exist.
  const note = notes[0] ?? [`${named}.md`, named].find((candidate) => exists(reader.locate(candidate)));
  if (note === undefined) return { status: 'missing', path: /\.[a-z]\w{1,4}$/i.test(path) ? named : `${named}.md` };
  const file = reader.locate(note).path;
  return fragment && hasAnchors(file, reader) ? resolveHeading(file, fragment, reader) : found(file);
}

/** In front matter it stands in quotes, which a name must not end. */
function unwritableAt({ reach = 0 }: PathReference, from: Document): RegExp {
  const quote = isInFrontMatter(from, reach) ? from.text.charAt(reach - 1) : '';
  return new RegExp(`[[\\]|#^\`\\p{Cc}${quote === '"' ? '"\\\\' : quote}]`, 'u');
}

/** `[[name` and `[[name#heading`. */
const opening: Opening = {
  pattern: /\[\[([^[\]|#]*)(?:#([^[\]|#]*))?$/g,
  choicesAt([, name = '', heading], { document, reader }) {
    const vault = vaultOf(document.path, reader);
    if (vault === undefined) return [];
    if (heading === undefined)
      return reader
        .documentFiles()
        .map((file) => ({ typed: name, text: shortestName(file, vault, reader), to: { file } }));
    const file = name === '' ? document.path : notesNamed(name, document.path, vault, reader)[0];
    return choicesAmong({ file, type: headingType, typed: heading }, reader, labelOf);
  },
};

/** `[[note]]`, `[[note#Heading|text]]` and `![[file]]`. */
export const wikilinks: Kind<PathReference> = {
  name: 'wikilink',
  plain: false,
  isLink: true,
  paths: {
    baseOf: ({ path }, from, reader) =>
      path.includes('/') && !isExplicitlyRelative(path) ? (vaultOf(from.path, reader) ?? '') : folderOf(from.path),
    hasDepth: false,
    unwritableAt,
    renamedPathOf: ({ path }, file, name, from, reader) =>
      renamedNote(file, path, name, from.path, vaultOf(from.path, reader) ?? ''),
  },
  openings: [opening],

  extract(source, document) {
    for (const { start, name } of [...quotedInFrontMatter(source), ...doubleBracketsIn(source)]) {
      const written = textOf(source.text, name);
      const hash = written.indexOf('#');
      const path = (hash < 0 ? written : written.slice(0, hash)).trimEnd();
      const fragment = hash < 0 ? undefined : written.slice(hash + 1).normalize('NFC');
      const pathLength = path.length;
      addReference(document, { kind: wikilinks, ...name, reach: start, path, fragment, pathLength });
    }
  },

  resolve({ path, fragment }, from, reader) {
    const vault = vaultOf(from.path, reader);
    if (vault === undefined) return skipped;
    const resolution = resolveNote({ path, fragment }, from, vault, reader);
    if (resolution.status !== 'missing') return resolution;
    const isCitation = fragment === undefined && bibliographyOf(from, reader) !== undefined;
    if (isCitation || isPlaceholder(path) || isUrl(path.replace(/: /g, '')) || /^_?toc_?$/i.test(path)) return skipped;
    return resolution;
  },

  spell({ start, end, path, fragment, pathLength }, to, from, reader) {
    const name = spellName(path, to, from, reader);
    const heading = spellHeading(fragment ?? '', to);
    return [
      ...(name === path ? [] : [{ start, end: start + pathLength, text: name }]),
      ...(heading === undefined ? [] : [{ start: start + pathLength, end, text: `#${heading}` }]),
    ];
  },

  spellNew(to, from, reader) {
    const vault = vaultOf(from.path, reader);
    if (vault === undefined) return undefined;
    const heading = spellHeading('', to);
    return shortestName(to.file, vault, reader) + (heading === undefined ? '' : `#${heading}`);
  },

  faultOf: (broken) => pathFault(broken, 'dangling-link'),
};
