// After a move, rename or renumbering: a short notice of what it left, which leads to the list.

import fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setImmediate as pause } from 'node:timers/promises';
import { MessageType } from 'vscode-languageserver/node';
import { listed, oneLine } from '../base/words';
import { type Leftover, summaryOf } from '../reports/leftovers/leftover';
import { leftoversOf } from '../service/leftovers';
import type { RootChange } from '../service/live/planning';
import { concernsDocuments, filesBefore } from '../service/live/planning';
import { sliceMilliseconds } from '../service/live/scheduler';
import { escapedMarkdown } from './markup';
import type { Session } from './session';
import { uriOfPath } from './uris';

const showList = { title: 'Show the list' };

interface Located extends Leftover {
  location: string;
}

const placeOf = ({ file, range }: Leftover): string => `${file}:${range.start.line + 1}`;

const wordsOf = ({ message, rule }: Leftover): string => oneLine(rule ? `${message} [${rule}]` : message);

/** The protocol has no way to show a list of places, so the list is a document outside the workspace. */
async function openList(heading: string, leftovers: readonly Located[], { connection }: Session): Promise<void> {
  const lines = leftovers.map((leftover) => {
    const uri = `${uriOfPath(leftover.location)}#L${leftover.range.start.line + 1}`;
    return `- [${escapedMarkdown(placeOf(leftover))}](<${uri}>): ${escapedMarkdown(wordsOf(leftover))}`;
  });
  const list = path.join(await fs.mkdtemp(path.join(tmpdir(), 'speclink-')), 'what-is-left.md');
  await fs.writeFile(list, [`# ${heading}`, '', ...lines, ''].join('\n'));
  await connection.window.showDocument({ uri: uriOfPath(list), takeFocus: true });
}

async function announce(noun: string, leftovers: readonly Located[], session: Session): Promise<void> {
  const { connection, client } = session;
  const heading = `This ${noun} leaves ${summaryOf(leftovers)}`;
  const lines = leftovers.map((each) => `${each.location}:${each.range.start.line + 1}: ${wordsOf(each)}`);
  connection.console.warn([`${heading}:`, ...lines].join('\n'));
  const message = `${heading}, at ${listed([...new Set(leftovers.map(placeOf))])}.`;
  if (!client.canShowDocuments) return session.tell('warning', `${message} The list is in the server's log.`);
  const params = { type: MessageType.Warning, message, actions: [showList] };
  if (await connection.sendRequest('window/showMessageRequest', params)) await openList(heading, leftovers, session);
}

/** Looks for what `changes` leave, between the editor's messages, and says so if there is anything. */
export function tellOfLeftovers(noun: 'move' | 'rename', changes: readonly RootChange[], session: Session): void {
  const onFault = (during: string, error: unknown): void => session.logFault(during, error);
  const searches = changes.filter(concernsDocuments).map((change) => ({
    root: change.root,
    steps: leftoversOf(change, change.root.workspace, { disk: filesBefore(change), onFault }),
  }));
  const run = async (): Promise<void> => {
    const leftovers: Located[] = [];
    let deadline = 0;
    for (const { root, steps } of searches) {
      for (const found of steps) {
        for (const leftover of found) leftovers.push({ ...leftover, location: root.locationOf(leftover.file) });
        if (performance.now() < deadline) continue;
        await pause();
        deadline = performance.now() + sliceMilliseconds;
      }
    }
    if (leftovers.length > 0) await announce(noun, leftovers, session);
  };
  run().catch((error) => onFault(`the search for what a ${noun} left`, error));
}
