import type { Severity } from '../base/severity';
import type { Span } from '../base/span';
import type { TextEdit } from '../base/text-edit';
import type { RuleName } from '../settings/names';
import type { IdToken } from '../syntax/id-tokens';
import type { Document, Source } from './document';
import type { Opening } from './opening';
import type { Reader } from './reader';
import type { Reference, Resolved } from './reference';
import type { NewAddress, Resolution } from './resolution';
import type { Target } from './target';
/**
 * One way to refer to things. A kind owns all that is particular to it, so rules, fixes, renames, moves, navigation,
 * completion and the graph are each written once, for every kind.
 */
export interface Kind<R extends Reference = Reference> {
  name: string;
  /** Any markdown server knows it. */
  plain: boolean;
  /** A reader of the rendered page can follow it. */
  isLink?: boolean;
  /** Present when its references are `PathReference`s. */
  paths?: PathRules<R>;
  /** How its references start, for completion. */
  openings: readonly Opening[];

  /**
   * False when the workspace lacks what any of its references needs, such as a skill. `check` then does not look for them.
   * It may ask for no markdown document.
   */
  canResolveIn?(reader: Reader): boolean;
  extract(source: Source, document: Document): void;
  resolve(reference: R, from: Document, reader: Reader): Resolution;
  /** The inverse of `resolve`: the edits that make the reference name `to`, in the style of what stands there. */
  spell(reference: R, to: NewAddress, from: Document, reader: Reader): TextEdit[];
  /** The text of a new reference to `to`, without brackets or a label. Undefined when this kind cannot name it. */
  spellNew(to: NewAddress, from: Document, reader: Reader): string | undefined;
  /** Each reference that does not resolve gets one finding, from the rule that this names. */
  faultOf(broken: Resolved<R>, from: Document, reader: Reader): Fault;
  /** The ID in a reference that names a whole document by one. */
  documentIdOf?(reference: R): IdToken;
}

export interface PathRules<R extends Reference = Reference> {
  /** The folder that the reference's path is read from, unless it starts with `/`. */
  baseOf(reference: R, from: Document, reader: Reader): string;
  /** Whether a number of `../` means anything, so that a fix may try another. */
  hasDepth: boolean;
  /** Finds a character that it has no way to write in a name there, such as `#` in a wikilink. */
  unwritableAt?(reference: R, from: Document): RegExp;
  /** The path that a skipped or missing reference rightly names, though the workspace lacks it. Moves keep it true. */
  unseenPathOf?(reference: R, from: Document, reader: Reader): string | undefined;
  /** The path that `file` takes when `name` is written for it. Absent when `name` is simply read from the base. */
  renamedPathOf?(reference: R, file: string, name: string, from: Document, reader: Reader): string;
}

/** What a kind says of a broken reference. */
export interface Fault {
  rule: RuleName;
  /** What the finding underlines, when that is not the reference. */
  span?: Span;
  /** Settings do not raise the finding above this. */
  atMost?: Severity;
  /** Why it may be no fault after all, as words that follow "but". The finding is then `info`. */
  doubt?: string;
  /** Present when the file is there, and a target in it is not. Fixes look among its like. */
  sought?: SoughtTarget;
}

export interface SoughtTarget {
  noun: string;
  name: string;
  file: string;
  /** The path by which the reference names `file`, when that is another. */
  named?: string;
  /** Whether `target` is one that the reference could have meant. */
  fits(target: Target): boolean;
}
