import { childOf, folderOf, isWithin, nameOf, stemOf, withoutExtension } from '../base/paths';
import { Refusal } from '../base/refusal';
import { type Span, textOf } from '../base/span';
import type { TextEdit } from '../base/text-edit';
import { replace, withoutOverlaps } from '../base/text-edit';
import type { Document } from '../model/document';
import { checkedDocuments, type Reader } from '../model/reader';
import type { Resolved } from '../model/reference';
import { ofKind } from '../model/reference';
import { meanings, reached } from '../model/resolution';
import { frontMatterOf, titleOf } from '../references/facts/title';
import { declaringAbsent } from '../references/ids/absences';
import { headLength } from '../references/ids/claims';
import { familyCalled, type Identity, idOf, type NumberedDocument } from '../references/ids/families';
import { labelIds } from '../references/ids/label-ids';
import { type Mention, mentions } from '../references/ids/mentions';
import { resolveAll } from '../references/resolve';
import { digitsLike, digitsOf, idsAt, idsOf, numberOf } from '../syntax/id-tokens';
import { type Change, type FileEdit, inFile, type Move, pathsAfter } from './change';
import { withReferences } from './follow';
import { formerIdOf } from './former-names';
import { destinationOf, hasOwnWords, wordsOf } from './link-words';
import { refuseUnlessFree } from './move';
import { renamingDefinitions } from './relabel';

/** Which of `rivals`, the documents that share its number, a mention means. Undefined when that cannot be told. */
export type TieBreaker = (
  mention: Mention,
  from: Document,
  rivals: readonly NumberedDocument[],
) => NumberedDocument | undefined;

export interface Renumbering extends Change {
  /** Mentions that are left alone: those that may mean this document or another, and the ends of ranges. */
  tied: (Span & { file: string })[];
  /** Mentions whose tie was broken. Those that mean this document are rewritten. */
  settled: (Span & { file: string; isOwn: boolean })[];
  /** The same renumbering, planned again with a way to break the ties. */
  breakingTies(breakTie: TieBreaker): Renumbering;
}

/** The number after the set's highest. One that is declared absent had a document once, and is not used again. */
export function nextFreeNumber({ family, definition }: Identity, reader: Reader): number {
  const inSet = family.definitions.filter(({ set }) => set === definition.set);
  let free = inSet.reduce((most, { number }) => Math.max(most, number), 0) + 1;
  while (declaringAbsent(family, free, reader) !== undefined) free++;
  return free;
}

/** Reads `13`, `0013` or `ADR-13`. */
export function numberFrom(name: string, { family }: Identity, reader: Reader): number {
  const [id] = idsOf(name.trim());
  if (/^\s*\d{1,9}\s*$/.test(name)) return Number(name);
  if (id?.start === 0 && id.number >= 0 && id.end === name.trim().length && familyCalled(id.word, reader) === family)
    return id.number;
  throw new Refusal(`"${name}" is not a number or an ID such as ${idOf(family, '12')}.`);
}

/** The new number as the set writes it. */
export function paddedFor({ family, definition }: Identity, number: number): string {
  const padded = family.definitions.find(({ set, digits }) => set === definition.set && digits.startsWith('0'));
  return String(number).padStart((definition.digits.startsWith('0') ? definition : padded)?.digits.length ?? 0, '0');
}

/** Rewrites the first number in `span` that `pattern` finds, if it is the old one. */
function renumberIn(text: string, span: Span | undefined, pattern: RegExp, old: number, digits: string): TextEdit[] {
  const match = span && pattern.exec(textOf(text, span));
  if (!span || !match || numberOf(match[0]) !== old) return [];
  const start = span.start + match.index;
  return [{ start, end: start + match[0].length, text: digitsLike(match[0], digits) }];
}

/** The title and the metadata, where the number may stand without its family's name. */
function ownEdits(document: Document, { family, definition: { number: old } }: Identity, digits: string): TextEdit[] {
  const frontMatter = frontMatterOf(document);
  const leading = /(?<=^\W*(?:[A-Za-z-]+\W{0,2})?)\d+(?!\w|\.\d)/;
  const fields = ['title', 'id', 'number'].flatMap((field) => frontMatter.values(field));
  const titles = [titleOf(document) ?? [], fields].flat();
  const worded = titles
    .flatMap((span) => idsAt(document.text, span))
    .filter(({ word, number }) => number === old && word.toUpperCase() === family.name)
    .map((id) => replace(digitsOf(id), digitsLike(id.digits, digits)));
  // `xp: 12`, in the front matter or below the title.
  const keyed = new RegExp(`(?<=^[-*|\\s]{0,8}${family.name}[*\\s]{0,4}[:|][*"' ]{0,8})\\d+(?=[*"'| ]*$)`, 'im');
  return withoutOverlaps([
    ...worded,
    ...titles.flatMap((span) => renumberIn(document.text, span, leading, old, digits)),
    ...renumberIn(document.text, { start: 0, end: headLength }, keyed, old, digits),
  ]);
}

/** The number in the labels of `from`'s links to the document: `[ADR 12](…)`, `[0012](…)`, `[12. Title](…)`. */
function labelEdits(from: Document, { family, definition }: Identity, digits: string, reader: Reader): TextEdit[] {
  const toDocument = resolveAll(from, reader)
    .filter(({ resolution }) => [definition.file, definition.home].includes(reached(resolution)?.file ?? ''))
    .map(({ reference }) => reference)
    .filter(hasOwnWords);
  const starts = new Set(toDocument.map((link) => destinationOf(link).start));
  const worded = (from.details.get(labelIds) ?? [])
    .filter(
      (id) =>
        starts.has(id.destination.start) && id.number === definition.number && familyCalled(id.word, reader) === family,
    )
    .map((id) => replace(digitsOf(id), digitsLike(id.digits, digits)));
  const asInName = new RegExp(`(?<=^[\`*#]*(?:\\S*/)?(?:${family.name}-?)?)${definition.digits}(?!\\w|\\.\\d)`, 'i');
  // adr-tools writes `2. Lids`, as the title has it.
  const asInTitle = /(?<=^[*_]*)\d+(?=[.:)]\s|\s[-–—]\s)/;
  const bare = toDocument
    .flatMap((link) => wordsOf(link, from, reader))
    .flatMap((words) =>
      [asInName, asInTitle].flatMap((form) => renumberIn(from.text, words, form, definition.number, digits)),
    );
  return renamingDefinitions(withoutOverlaps([...worded, ...bare]), from);
}

const rangeMark = /^(?:–|\.\.|-|\s+(?:–|to|through)\s+)#?\d$/;

/** `ADR 1–4` speaks of the documents in between too, so no other number would say the same. */
function endsRange(mention: Mention, all: readonly Resolved<Mention>[], text: string): boolean {
  const index = all.findIndex(({ reference }) => reference === mention);
  const isRange = (first?: Span, last?: Span): boolean =>
    first !== undefined && last !== undefined && rangeMark.test(text.slice(first.end, last.start + 1));
  return isRange(all[index - 1]?.reference, mention) || isRange(mention, all[index + 1]?.reference);
}

function movesFor({ definition }: Identity, digits: string, reader: Reader): Move[] {
  const { home, file, editions, annexes } = definition;
  const homes = [...(home === file ? editions : [home]), ...annexes.filter((annex) => !isWithin(home, annex))];
  // The first number that is the old one, since a prefix such as `K8S` may hold another.
  const old = new RegExp(`(?<!\\d)0*${definition.digits.replace(/^0+(?=.)/, '')}(?!\\d|[A-Za-z]+[-_]\\d)`);
  const renumbered = (path: string): string => nameOf(path).replace(old, (written) => digitsLike(written, digits));
  // `0012-cache/` holds annexes of `0012-cache.md`. Since some of its entries get new names too, each moves by itself.
  const folder = home === file ? withoutExtension(file) : undefined;
  const hasAnnexes = folder !== undefined && annexes.some((annex) => folderOf(annex) === folder);
  const entries = hasAnnexes ? reader.namesIn(folder).map((name) => childOf(folder, name)) : [];
  return [...new Set([...homes, ...entries])].flatMap((from) => {
    const above = folderOf(from);
    const holder = above === folder ? childOf(folderOf(above), renumbered(above)) : above;
    const to = childOf(holder, homes.includes(from) ? renumbered(from) : nameOf(from));
    return to === from ? [] : [{ from, to }];
  });
}

/** Gives a document another number: in its name, title and `id:`, the links to it with their labels, and its mentions. */
export function planRenumbering(
  document: Document,
  identity: Identity,
  number: number,
  reader: Reader,
  breakTie?: TieBreaker,
): Renumbering {
  const { family, definition } = identity;
  const digits = paddedFor(identity, number);
  const holder = family.byNumber.get(number)?.find(({ set }) => set === definition.set);
  if (holder) throw new Refusal(`${idOf(family, digits)} is taken by ${holder.file}.`);
  if (!reader.isChecked(document.path))
    throw new Refusal(`${document.path} is not checked, so speclink leaves it alone.`);
  const moves = movesFor(identity, digits, reader);
  for (const move of moves) refuseUnlessFree(move, reader);

  const isThis = ({ file }: { file: string }): boolean => family.byFile.get(file) === definition;
  const edits: FileEdit[] = [];
  const tied: Renumbering['tied'] = [];
  const settled: Renumbering['settled'] = [];
  for (const from of checkedDocuments(reader)) {
    // A translation has a title of its own.
    if (isThis({ file: from.path })) edits.push(...inFile(from.path, ownEdits(from, identity, digits)));
    edits.push(...inFile(from.path, labelEdits(from, identity, digits, reader)));
    const inFrom = ofKind(resolveAll(from, reader), mentions);
    for (const { reference, resolution } of inFrom) {
      if (reference.number !== definition.number || !meanings(resolution).some(isThis)) continue;
      const place = { file: from.path, start: reference.start, end: reference.end };
      const rivals = meanings(resolution).flatMap(({ file }) => family.byFile.get(file) ?? []);
      const isTied = resolution.status === 'tied';
      const meant = isTied ? breakTie?.(reference, from, rivals) : definition;
      if (!meant || (meant === definition && endsRange(reference, inFrom, from.text))) {
        tied.push(place);
        continue;
      }
      if (isTied) settled.push({ ...place, isOwn: meant === definition });
      if (meant === definition)
        edits.push(...inFile(from.path, mentions.spell(reference, { file: definition.file, digits }, from, reader)));
    }
  }
  return {
    edits: withReferences(edits, moves, reader),
    moves,
    tied,
    settled,
    formerName: formerIdOf(identity, stemOf(pathsAfter(moves)(definition.home)), reader),
    breakingTies: (breaker) => planRenumbering(document, identity, number, reader, breaker),
  };
}
