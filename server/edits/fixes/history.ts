// Repairs that rest on what git saw happen, to a reference's target or to the document that holds it.
import { folderOf, nameOf } from '../../base/paths';
import type { Document } from '../../model/document';
import { exists, type Reader } from '../../model/reader';
import type { PathReference } from '../../model/reference';
import { type Fate, fateOf, formerPathsOf } from '../../references/history/fate';
import { pathFrom } from '../../references/paths/files';
import { inFile } from '../change';
import { pathLabelEdits } from '../link-words';
import { renamingDefinitions } from '../relabel';
import type { Fix } from './fix';

/** What a broken reference named when it was written. */
export interface Origin {
  path: string;
  /** Absent when `path` is still there, and only the reference's own document has moved. */
  fate?: Fate;
  /** Where the document was then, if that was in another folder. */
  writtenIn?: string;
}

export const placeOf = ({ path, fate }: Origin): string | undefined => (fate ? fate.now : path);

/** A site's route, or a wikilink, leaves the extension out. */
export const withPageEndings = (path: string): string[] =>
  nameOf(path).includes('.') ? [path] : [path, `${path}.md`, `${path}.mdx`];

function originAt(written: string, writtenIn: string | undefined, reader: Reader): Origin[] {
  if (writtenIn !== undefined && exists(reader.locate(written))) return [{ path: written, writtenIn }];
  for (const path of withPageEndings(written)) {
    const fate = exists(reader.locate(path)) ? undefined : fateOf(path, reader);
    if (fate) return [{ path, fate, writtenIn }];
  }
  return [];
}

/**
 * What git knew at `path`, where a reference leads in vain, and at the places where it led from its document's former
 * folders. The latest reading comes first.
 */
export function originsOf(reference: PathReference, path: string, from: Document, reader: Reader): Origin[] {
  const folder = folderOf(from.path);
  const isRelative = reference.kind.paths?.hasDepth && pathFrom(folder, reference.path) === path;
  const formers = isRelative && !reference.path.startsWith('/') ? formerPathsOf(from.path, reader) : [];
  return [
    ...originAt(path, undefined, reader),
    ...formers
      .filter((former) => folderOf(former) !== folder)
      .flatMap((former) => originAt(pathFrom(folderOf(former), reference.path), former, reader)),
  ];
}

/** `fix`, taking along a link's words that spell the old path, as a move would have. Undefined when there are none. */
export function withNewWords(
  fix: Fix,
  reference: PathReference,
  files: { before: string; after: string },
  from: Document,
  reader: Reader,
): Fix | undefined {
  const { edits } = fix.plan();
  const words = pathLabelEdits(reference, edits, files, from, reader);
  if (words.length === 0) return undefined;
  return { ...fix, plan: () => ({ edits: [...edits, ...inFile(from.path, renamingDefinitions(words, from))] }) };
}
