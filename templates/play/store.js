// Where games are kept between sittings. IndexedDB is used because it alone promises to reach the disk at
// once: a browser may hold localStorage back for a minute, which a flat battery would lose.
import { packKey } from "./pack.js";

/** @typedef {{revision: number, writer: number, log: any}} Kept */

const THIS_TAB = Math.random();

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @type {(mode: IDBTransactionMode, use: (games: IDBObjectStore) => void) => Promise<void>} */
async function transact(mode, use) {
  database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("tablepack-play", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("games");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const transaction = (await database).transaction("games", mode, { durability: "strict" });
  use(transaction.objectStore("games"));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * List this pack's games, the latest first.
 * @type {() => Promise<Kept[]>}
 */
export async function keptGames() {
  /** @type {Kept[]} */
  let found = [];
  await transact("readonly", (games) => {
    const request = games.getAll(IDBKeyRange.bound([packKey], [packKey, []]));
    request.onsuccess = () => (found = request.result);
  });
  return found.sort((one, other) => other.revision - one.revision);
}

/**
 * Keep a game, unless another tab has changed it since this one took it up. Then give that.
 * @type {(log: any, revision: number, takenAt: number) => Promise<Kept | undefined>}
 */
export async function keep(log, revision, takenAt) {
  /** @type {Kept | undefined} */
  let later;
  await transact("readwrite", (games) => {
    const request = games.get([packKey, log.id]);
    request.onsuccess = () => {
      if (request.result?.revision > takenAt && request.result.writer !== THIS_TAB) later = request.result;
      else games.put({ revision, writer: THIS_TAB, log }, [packKey, log.id]);
    };
  });
  return later;
}

/** @type {(id: string) => Promise<void>} */
export function forget(id) {
  return transact("readwrite", (games) => games.delete([packKey, id]));
}
