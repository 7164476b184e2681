import { slug } from 'github-slugger';
import { endsWithPath, fold, folderOf, hasMarkdownExtension, isWithin, nameOf, relativeTo } from '../../base/paths';
import type { Document } from '../../model/document';
import type { Reader } from '../../model/reader';
import type { NewAddress } from '../../model/resolution';
import { movedPath } from '../../model/resolution';
import { headingOf } from '../../model/target';
import { isExplicitlyRelative, pathLike } from '../../syntax/destination';
import { wordsOf } from '../facts/anchors';
import { explicitPathTo } from '../paths/path-kind';
import { folderAfter } from '../paths/spelling';
import { notesNamed, vaultOf, withoutMarkdownExtension } from './vaults';

/** The name of the note `to`, in the style of `model`. */
export function spellName(model: string, to: NewAddress, from: Document, reader: Reader): string {
  const styled = (path: string): string => (hasMarkdownExtension(model) ? path : withoutMarkdownExtension(path));
  const staysPut =
    to.target !== undefined &&
    !to.moved &&
    notesNamed(model, from.path, vaultOf(from.path, reader) ?? '', reader).includes(to.file);
  if (staysPut || (model === '' && to.file === movedPath(to, from.path))) return model;
  if (isExplicitlyRelative(model)) return styled(pathLike(model, folderAfter(to, from), to.file));
  const vault = movedPath(to, vaultOf(from.path, reader) ?? '');
  // A name alone will do while no other file has it.
  const isUnique = !to.hasNamesake && reader.named(nameOf(to.file)).every((other) => movedPath(to, other) === to.file);
  if (isUnique && endsWithPath(fold(styled(to.file)), fold(model))) return model;
  if (isUnique && !model.includes('/')) return styled(nameOf(to.file));
  if (folderOf(to.file) === folderAfter(to, from) && !model.includes('/')) {
    return fold(styled(nameOf(to.file))) === fold(model) ? model : styled(nameOf(to.file));
  }
  const fromVault = relativeTo(vault, to.file);
  const isShadowed = !fromVault.includes('/') && folderAfter(to, from) !== vault;
  if (isShadowed || !isWithin(vault, to.file)) return styled(explicitPathTo(to, from));
  return fold(styled(fromVault)) === fold(model) ? model : styled(model.startsWith('/') ? `/${fromVault}` : fromVault);
}

/** The heading of `to` by its words, or by its slug when `model` is one. */
export function spellHeading(model: string, { target, document }: NewAddress): string | undefined {
  const heading = target && document && headingOf(target, document);
  const words = heading ? wordsOf(heading).replace(/[[\]|#^]/g, '') : '';
  const isSlug = /^[^\sA-Z]*-[^\sA-Z]*$/.test(model);
  // The words would name the first of two headings that are alike.
  return !isSlug && slug(words) === target?.name ? words : target?.name;
}

/** A note's name alone while no other file has it, and else its path in the vault. */
export function shortestName(file: string, vault: string, reader: Reader): string {
  const isUnique = reader.named(nameOf(file)).length === 1;
  return withoutMarkdownExtension(isUnique ? nameOf(file) : relativeTo(vault, file));
}
