// Skills and plugins are installed away from their repository, where nothing outside them is at the same path.

import { isWithin } from '../../base/paths';
import type { Document } from '../../model/document';
import type { Reader } from '../../model/reader';
import { pluginFolderOf, skillFolderOf } from '../../references/agents/skills';

export function leavesPackage(from: Document, to: string, reader: Reader): boolean {
  // Where the settings say what a skill may refer to, resolving the path obeys them.
  const skill = reader.settings.skillRoots ? undefined : skillFolderOf(from.path, reader);
  return !isWithin(skill ?? pluginFolderOf(from.path, reader) ?? '', to);
}
