import { textOf } from '../base/span';
import type { TextEdit } from '../base/text-edit';
import type { Document } from '../model/document';
import { isPathReference, type Reference } from '../model/reference';

/** The first character that `edits` put in the reference's path, and that its kind has no way to write there. */
export function unwritableIn(edits: readonly TextEdit[], reference: Reference, from: Document): string | undefined {
  const pattern = reference.kind.paths?.unwritableAt?.(reference, from);
  if (!pattern || !isPathReference(reference) || reference.pathLength === 0) return undefined;
  const edit = edits.find(({ start }) => start === reference.start);
  const names = new Set(edit && textOf(from.text, edit).split('/'));
  return pattern.exec(
    edit?.text
      .split('/')
      .filter((name) => !names.has(name))
      .join('/') ?? '',
  )?.[0];
}
