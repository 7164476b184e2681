// Keeps every reference true through a change. Renames, renumbering and moves all end here.

import { getOrAdd, groupBy } from '../base/collections';
import { fold, join, leavesRoot, nameOf } from '../base/paths';
import { Refusal } from '../base/refusal';
import { overlapsAny, type Span, spanAt, textOf } from '../base/span';
import type { TextEdit } from '../base/text-edit';
import type { Document } from '../model/document';
import { lineNumberAt } from '../model/lines';
import { checkedDocuments, type Reader } from '../model/reader';
import { type Reference, referencesOfKind } from '../model/reference';
import type { Address, NewAddress } from '../model/resolution';
import { reached } from '../model/resolution';
import type { Target } from '../model/target';
import { labels } from '../references/paths/labels';
import { draftOf } from '../references/read';
import { resolveAll } from '../references/resolve';
import { isInertAt } from '../references/sites/bodies';
import { editsByFile, type FileEdit, inFile, type Move, pathsAfter } from './change';
import { pathLabelEdits } from './link-words';
import { renamingDefinitions } from './relabel';
import { unwritableIn } from './unwritable';

/** A document as it will be, and what has become of the targets whose keys change. */
interface Draft {
  document: Document;
  renamed: Map<string, Target>;
}

/** Each of `before`'s targets with what it is in `after`. Undefined when the edit added or removed one. */
export function pairTargets(before: Document, after: Document): Map<Target, Target> | undefined {
  if (before.targets.length !== after.targets.length) return undefined;
  const waiting = groupBy(after.targets.toReversed(), ({ type }) => type);
  const pairs = new Map<Target, Target>();
  for (const target of before.targets) {
    const next = waiting.get(target.type)?.pop();
    if (!next) return undefined;
    pairs.set(target, next);
  }
  return pairs;
}

function draftsOf(edits: readonly FileEdit[], reader: Reader): Map<string, Draft> {
  const drafts = new Map<string, Draft>();
  for (const [file, own] of editsByFile(edits)) {
    const before = reader.document(file);
    if (!before) continue;
    const document = draftOf(before, own);
    const renamed = new Map<string, Target>();
    for (const [old, next] of pairTargets(before, document) ?? []) {
      // New words may keep GitHub's slug and still change a site's.
      const isChanged = next.name !== old.name || textOf(document.text, next) !== textOf(before.text, old);
      // Of duplicates, references mean the first.
      if (isChanged && before.targetsByKey.get(old.key) === old) renamed.set(old.key, next);
    }
    drafts.set(file, { document, renamed });
  }
  return drafts;
}

/** What the moves do to paths and names. No answer takes longer when more files move. */
interface Relocation {
  isEmpty: boolean;
  moved(path: string): string;
  /** Another file that moves has, or will have, the name of `file`, and could capture a reference by name. */
  hasNamesake(file: string): boolean;
  /** `path` as a document can name it that has gone to `holder`, which may be outside the root. */
  seenFrom(holder: string, path: string): string;
}

function relocationOf(moves: readonly Move[], reader: Reader): Relocation {
  const moved = pathsAfter(moves);
  const nameAfter = (path: string): string => fold(nameOf(moved(path)));
  const sourcesByName = groupBy(
    moves.map(({ from }) => from),
    nameAfter,
  );
  const movers = new Map<string, string[]>();
  const moversCalled = (name: string): string[] =>
    getOrAdd(movers, name, () => [
      ...(sourcesByName.get(name) ?? []),
      ...reader.named(name).filter((path) => moved(path) !== path && nameAfter(path) === name),
    ]);
  const wayBack = moves.find((move) => move.wayBack)?.wayBack;
  const isEmpty = moves.length === 0;
  return {
    isEmpty,
    moved,
    seenFrom: (holder, path) => (wayBack && leavesRoot(holder) && !leavesRoot(path) ? join(wayBack, path) : path),
    hasNamesake: (file) => !isEmpty && moversCalled(nameAfter(file)).some((path) => path !== file),
  };
}

/** A reference, and what it leads to: a file or a part of one, or a path that is outside the workspace or not there yet. */
interface Lead {
  reference: Reference;
  address: Address & { named?: string; host?: string };
}

function leadsOf(from: Document, { isEmpty }: Relocation, reader: Reader): Lead[] {
  const resolutions = new Map(resolveAll(from, reader).map(({ reference, resolution }) => [reference, resolution]));
  return from.references.flatMap((reference) => {
    const resolution = resolutions.get(reference);
    const address = resolution && reached(resolution);
    if (address) return { reference, address };
    if (isEmpty || !reference.kind.paths || isInertAt(reference.start, from, reader)) return [];
    const file =
      resolution?.status === 'outside'
        ? resolution.named
        : reference.kind.paths.unseenPathOf?.(reference, from, reader);
    return file === undefined ? [] : { reference, address: { file, key: '' } };
  });
}

function newAddressOf(
  { address }: Lead,
  from: Document,
  drafts: Map<string, Draft>,
  relocation: Relocation,
): NewAddress | undefined {
  const { moved, isEmpty } = relocation;
  const isMoved = (path: string): boolean => moved(path) !== path;
  const { file, key, named = file, host = from.path } = address;
  const draft = drafts.get(file);
  const target = draft?.renamed.get(key);
  const hasNamesake = relocation.hasNamesake(file);
  if (!target && !hasNamesake && ![from.path, host, named, file].some(isMoved)) return undefined;
  // A path through a symlink or a folder stays one, unless the file is taken away from under it.
  const path = relocation.seenFrom(moved(from.path), moved(isMoved(file) && !isMoved(named) ? file : named));
  return { file: path, target, document: draft?.document, moved: isEmpty ? undefined : moved, hasNamesake };
}

/** What becomes of a change when some reference has no way to write the new path. */
export type IfUnwritable = 'refuse' | 'leave';

function editsFor(
  { reference, address }: Lead,
  to: NewAddress,
  from: Document,
  reader: Reader,
  ifUnwritable: IfUnwritable,
): TextEdit[] {
  const edits = reference.kind.spell(reference, to, from, reader);
  const character = unwritableIn(edits, reference, from);
  if (character !== undefined && ifUnwritable === 'leave') return [];
  if (character !== undefined) {
    const place = `${from.path}:${lineNumberAt(reference.start, from)}`;
    const cause = `the ${reference.kind.name} there cannot hold ${JSON.stringify(character)}`;
    throw new Refusal(`${place} could not refer to ${to.file}: ${cause}. Choose another name.`);
  }
  if (!to.moved) return edits;
  const paths = { before: address.named ?? address.file, after: to.file };
  return [...edits, ...pathLabelEdits(reference, edits, paths, from, reader)];
}

function respell(
  edits: readonly FileEdit[],
  relocation: Relocation,
  reader: Reader,
  ifUnwritable: IfUnwritable,
): FileEdit[] {
  const drafts = draftsOf(edits, reader);
  const given = editsByFile(edits);
  // A document that has not been saved yet is among the edited ones alone.
  const edited = [...given.keys()].flatMap((file) => (reader.isChecked(file) && reader.document(file)) || []);
  return [...new Set([...checkedDocuments(reader), ...edited])].flatMap((from) => {
    // The caller has spelled these.
    const isGiven = (span: Span): boolean => overlapsAny(given.get(from.path) ?? [], span);
    const spelled = leadsOf(from, relocation, reader)
      .flatMap((lead) => {
        const to = isGiven(lead.reference) ? undefined : newAddressOf(lead, from, drafts, relocation);
        return to ? editsFor(lead, to, from, reader, ifUnwritable) : [];
      })
      .filter((edit) => textOf(from.text, edit) !== edit.text && !isGiven(edit));
    return spelled.length > 0 ? inFile(from.path, renamingDefinitions(spelled, from)) : [];
  });
}

/** The edits that change a name which other references spell: a heading's words, or a label with the uses that show it. */
function renamingEdits(edits: readonly FileEdit[], reader: Reader): FileEdit[] {
  return [...editsByFile(edits)].flatMap(([file, own]) => {
    const document = reader.document(file);
    if (!document) return [];
    const labelNames = document.definitions.map(({ name }) => name);
    const shown = referencesOfKind(document, labels).filter(({ isText }) => isText);
    return own.filter(({ start }) =>
      [document.headings, labelNames, shown].some((spans) => spanAt<Span>(spans, start)),
    );
  });
}

/** `edits`, with the edits that they and `moves` call for in the references of every checked document. */
export function withReferences(
  edits: readonly FileEdit[],
  moves: readonly Move[],
  reader: Reader,
  ifUnwritable: IfUnwritable = 'refuse',
): FileEdit[] {
  const relocation = relocationOf(moves, reader);
  const first = respell(edits, relocation, reader, ifUnwritable);
  // A reference in a heading is part of that heading's anchor, so links to it must follow too. So must a label's uses.
  const renaming = renamingEdits(first, reader);
  const second = renaming.length > 0 ? respell([...edits, ...renaming], relocation, reader, ifUnwritable) : [];
  return [...editsByFile([...edits, ...first, ...second]).values()].flat();
}
