// Searching is for fixes alone: a reference resolves from one place, or not at all.

import { compareText, groupBy } from '../../base/collections';
import {
  childOf,
  fold,
  folderOf,
  hasMarkdownExtension,
  leavesRoot,
  nameOf,
  segmentsOf,
  sharedDepth,
  stemOf,
  withoutExtension,
} from '../../base/paths';
import { nearMisses } from '../../base/words';
import { derived } from '../../model/derived';
import type { Document } from '../../model/document';
import { exists, type Reader } from '../../model/reader';
import type { PathReference } from '../../model/reference';
import { reached } from '../../model/resolution';
import { standsForFolder } from '../../references/facts/folder-document';
import { isSourcesFile } from '../../references/notes/bibliography';
import { isLineFragment } from '../../references/paths/fragments';
import { isConclusive, mayFollow } from '../safety/follow';
import { isSureDepth, worksForReaders } from '../safety/repair';
import { createFix, type Fix, maxCompared, maxGuesses, retargetFix } from './fix';
import { originsOf, placeOf, withNewWords } from './history';

/** `path` with the letter case that it has on disk, if it differs in nothing else. */
export function inRightCase(path: string, reader: Reader): string | undefined {
  let right = '';
  for (const name of segmentsOf(path)) {
    const spellings = reader.spellingsOf(right, name);
    const spelling = spellings.length === 1 ? spellings[0] : spellings.find((other) => other === name);
    if (spelling === undefined) return undefined;
    right = childOf(right, spelling);
  }
  return exists(reader.locate(right)) && right !== path ? right : undefined;
}

/** What the reference would name with another number of `../`, the nearest number first. */
export function atOtherDepths(reference: PathReference, from: Document, reader: Reader): string[] {
  const [, lead = '', tail = ''] = /^((?:\.\.?\/)*)(.*)$/.exec(reference.path) ?? [];
  if (/^(?:\/|\.{0,2}$)/.test(tail)) return [];
  const written = lead.split('../').length - 1;
  const depths = Array.from({ length: segmentsOf(from.path).length + 1 }, (_, depth) => depth);
  const files = depths
    .sort((a, b) => Math.abs(a - written) - Math.abs(b - written))
    .flatMap((depth) => {
      const variant: PathReference = { ...reference, path: ('../'.repeat(depth) || './') + tail, fragment: undefined };
      const address = reached(reference.kind.resolve(variant, from, reader));
      return address ? (address.named ?? address.file) : [];
    });
  return [...new Set(files)];
}

const reversed = (path: string): string => segmentsOf(path).reverse().join('/');

/** Files of the same name elsewhere, those whose path ends most like `path` first. */
function namesakes(path: string, reader: Reader): string[] {
  const likeness = (file: string): number => sharedDepth(reversed(file), reversed(path));
  // Every folder has a README, so there the folder's name must match too.
  const least = standsForFolder(path) || fold(stemOf(path)) === 'skill' ? 2 : 0;
  const files = [...reader.named(nameOf(path)), ...reader.named(`${nameOf(path)}.md`)];
  return (files.length > maxCompared ? [] : files)
    .filter((file) => likeness(file) >= least && exists(reader.locate(file)))
    .sort((a, b) => likeness(b) - likeness(a) || sharedDepth(b, path) - sharedDepth(a, path) || compareText(a, b));
}

const numberOf = (name: string): string | undefined => /^\D*\d+(?=\D)/.exec(name)?.[0];

const namesByNumber = derived((folder: string, reader: Reader) =>
  groupBy(reader.namesIn(reader.locate(folder).path), numberOf),
);

/** Files beside `path` that have its number, or nearly its name. */
function lookalikes(path: string, reader: Reader): { renamed: string[]; misspelled: string[] } {
  const [folder, name] = [folderOf(path), nameOf(path)];
  const byNumber = namesByNumber(folder, reader);
  const number = numberOf(name);
  // Another number is another document, however alike the names are.
  const renamed = number === undefined ? [] : (byNumber.get(number) ?? []).slice(0, maxGuesses);
  const unnumbered = number === undefined ? (byNumber.get(undefined) ?? []) : [];
  const byStem = new Map(
    unnumbered.length > maxCompared ? [] : unnumbered.map((other) => [withoutExtension(other), other]),
  );
  const misspelled = nearMisses(withoutExtension(name), byStem.keys()).flatMap((stem) => byStem.get(stem) ?? []);
  const inFolder = (others: string[]): string[] =>
    others.map((other) => childOf(folder, other)).filter((file) => exists(reader.locate(file)));
  return { renamed: inFolder(renamed), misspelled: inFolder(misspelled) };
}

const documentsByStem = derived((reader: Reader) => groupBy(reader.documentFiles(), stemOf));

/** A wikilink finds a note by its name wherever it is, so a slip may be for any note's. */
export function nearestNoteFixes(reference: PathReference, from: Document, reader: Reader): Fix[] {
  const byStem = documentsByStem(reader);
  if (reference.path.includes('/') || byStem.size > maxCompared) return [];
  return nearMisses(reference.path, byStem.keys())
    .filter((stem) => stem.replace(/\D/g, '') === reference.path.replace(/\D/g, ''))
    .flatMap((stem) => byStem.get(stem) ?? [])
    .slice(0, maxGuesses)
    .flatMap((file) => retargetFix(reference, { file }, from, reader));
}

function creation(path: string, { fragment }: PathReference, reader: Reader): Fix[] {
  // An empty bibliography would make a finding of every citation.
  if (!hasMarkdownExtension(path) || isSourcesFile(path) || (fragment && isLineFragment(fragment))) return [];
  const words = (text: string): string => text.replace(/[-\s]/g, ' ').replace(/^./, (first) => first.toUpperCase());
  const title = words(stemOf(path).replace(/^\d+[-_ ]+/, ''));
  const section = fragment && words(fragment) !== title ? `\n## ${words(fragment)}\n` : '';
  return createFix(path, `# ${title}\n${section}`, reader);
}

type PathFixes = (reference: PathReference, path: string, from: Document, reader: Reader) => Fix[];

/**
 * For a reference whose `path` is missing or outside: where git saw its target go, the right letter case, or the right
 * number of `../`. What git knows overrules the last, which may find another file of the same name.
 */
export const pathCorrections: PathFixes = (reference, path, from, reader) => {
  const rightCase = inRightCase(path, reader);
  const origins = rightCase === undefined ? originsOf(reference, path, from, reader) : [];
  const followed = [...new Set(origins.flatMap((origin) => placeOf(origin) ?? []))];
  const depths = reference.kind.paths?.hasDepth ? atOtherDepths(reference, from, reader) : [];
  const corrected = [rightCase ?? [], depths].flat();
  const [sure, rival] = origins.some(({ fate }) => !fate || fate.left) ? followed : corrected;
  const isSureOrigin = origins.every((origin) => isConclusive(origin, reader));
  const hasEvidence = (file: string): boolean =>
    file === rightCase ||
    (followed.includes(file) && isSureOrigin && mayFollow(reference, path, file, from, reader)) ||
    (depths.includes(file) && isSureDepth(reference, file, from, reader));
  const isSafe = (file: string): boolean =>
    file === sure && rival === undefined && hasEvidence(file) && worksForReaders(reference, file, from, reader);
  return [...new Set([...followed, ...corrected])].flatMap((file) => {
    const before = origins.find((origin) => origin.fate && placeOf(origin) === file)?.path;
    return retargetFix(reference, { file }, from, reader).map((fix) => {
      // Words that spell the old path may tell of the past, so only the writer can say that they should follow.
      const reworded =
        before === undefined ? undefined : withNewWords(fix, reference, { before, after: file }, from, reader);
      return reworded ?? { ...fix, safe: isSafe(file) };
    });
  });
};

/** Other files that a missing `path` may stand for, the likeliest first, and then a new one. */
export const pathGuesses: PathFixes = (reference, path, from, reader) => {
  if (leavesRoot(path) || exists(reader.locate(path))) return [];
  const { renamed, misspelled } = lookalikes(path, reader);
  const guesses = [...renamed, ...namesakes(path, reader).slice(0, maxGuesses), ...misspelled.slice(0, maxGuesses)];
  const created = renamed.length === 0 ? creation(path, reference, reader) : [];
  const isFree = created.length > 0 && pathCorrections(reference, path, from, reader).length === 0;
  const changes = guesses
    .filter((file) => file !== from.path)
    .flatMap((file) => retargetFix(reference, { file }, from, reader));
  return [...changes, ...(isFree ? created : [])];
};
