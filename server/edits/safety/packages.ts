// Skills, plugins and wikis are installed away from their repository, where nothing outside them is at the same path.

import { ancestorsFrom, folderOf, isWithin, nameOf } from '../../base/paths';
import type { Document } from '../../model/document';
import type { Reader } from '../../model/reader';
import { pluginFolderOf, skillFolderOf } from '../../references/agents/skills';

/** GitHub's wiki is a repository of its own, which a script fills from such a folder. */
const wikiFolderOf = (file: string): string | undefined =>
  ancestorsFrom(folderOf(file)).find((folder) => /(?:^|[._-])wiki$/i.test(nameOf(folder)));

export function leavesPackage(from: Document, to: string, reader: Reader): boolean {
  // Where the settings say what a skill may refer to, resolving the path obeys them.
  const skill = reader.settings.skillRoots ? undefined : skillFolderOf(from.path, reader);
  return !isWithin(skill ?? pluginFolderOf(from.path, reader) ?? wikiFolderOf(from.path) ?? '', to);
}
