// Keeps the browser's history and the scene in step, so that reloading and Back lose nothing.
// An entry's address is the scene's link, and its state holds the rest. In the judge's view
// the address is `#judge`, and the state holds the link too.

import { EXAMPLES } from "./examples";
import { blank, isSameMap, type Layout } from "./layout";
import { type Linked, readLink, toLink } from "./link";
import { asError, attempted, dismiss, notify, type Words } from "./notices";
import { type Background, type Scene, sceneOf } from "./scene";
import { handOver, takeOver } from "./session";
import { FIRST_VIEWING, Store, type Trail, type Viewing } from "./store";

/** Browsers limit how often the address may change. */
const PAUSE_MS = 250;
const JUDGE = "#judge";
const MOST_TRAILS = 20;

interface Entry extends Partial<Background> {
  readonly hash: string;
}

/** A change that was still waiting for its turn when the browser began to leave the page. */
interface Unwritten extends Entry {
  /** The addresses under which the page may come back. */
  readonly replaces: readonly string[];
}

function currentEntry(): Entry {
  const state = history.state as Partial<Entry> | null;
  return { ...state, hash: isJudging() ? (state?.hash ?? "") : location.hash };
}

export function isJudging(): boolean {
  return location.hash === JUDGE;
}

export class Address {
  readonly store: Store;
  /** Blank maps stand in for links that cannot be opened, since a real one would show a wrong answer. */
  private readonly broken = new WeakMap<Layout, { hash: string; problem: Words }>();
  private readonly leaving: (() => void)[] = [];
  /** Each entry that was left keeps its own undo, under its link. */
  private readonly trails = new Map<string, Trail>();
  private link = currentEntry().hash;
  private hash = location.hash;
  /** The scene that the address stands for, unless the browser refused to change it. */
  private written: Scene | undefined;
  private writtenViewing: Viewing;
  private writtenAt = -Infinity;
  private timer: number | undefined;
  /** A reload opens the entry as it was at this moment, whatever is written while it loads. */
  private departure: { hash: string; at: number } | undefined;

  constructor() {
    const unwritten = takeOver("unwritten") as Unwritten | null;
    const isBehind = unwritten !== null && unwritten.replaces.includes(this.hash);
    const { scene, viewing } = this.read(isBehind ? unwritten : currentEntry());
    [this.written, this.writtenViewing] = [scene, viewing];
    this.store = new Store(scene, viewing);
    this.showProblem();
    if (isBehind || isJudging()) this.write();
    this.store.onChange(() => {
      this.showProblem();
      this.writeSoon();
    });
    this.store.onViewing(() => this.writeSoon());
    addEventListener("popstate", () => this.follow());
    addEventListener("hashchange", () => location.hash !== this.hash && this.follow());
    addEventListener("beforeunload", () => {
      this.departure = { hash: this.hash, at: performance.now() };
    });
    addEventListener("pagehide", () => this.leave());
  }

  get isBroken(): boolean {
    return this.broken.has(this.store.scene.layout);
  }

  /** Shows another map in a new entry, so that Back returns to this one. */
  visit(scene: Scene): void {
    if (!this.isWritten) this.write();
    this.keepTrail();
    this.store.change(scene);
    this.store.view({ minute: 0 });
    this.write("pushState");
  }

  /** Opens or leaves the judge's view in a new entry, with the same map. */
  switchView(): void {
    if (!this.isWritten) this.write();
    this.write("pushState", !isJudging());
  }

  /** `listener` may make a last change. */
  beforeLeaving(listener: () => void): void {
    this.leaving.push(listener);
  }

  private get isWritten(): boolean {
    return this.written === this.store.scene && this.writtenViewing === this.store.viewing;
  }

  private read({ hash, file, paintings, wanted }: Entry): Linked {
    const read = attempted(() => readLink(hash || EXAMPLES.race));
    if (!read.problem)
      return { ...read.value, scene: { ...read.value.scene, file, paintings, wanted } };
    const placeholder = blank(5, 9);
    this.broken.set(placeholder, { hash, problem: asError(read.problem) });
    return { scene: sceneOf(placeholder), viewing: FIRST_VIEWING };
  }

  private keepTrail(): void {
    this.trails.delete(this.link);
    this.trails.set(this.link, this.store.trail);
    for (const link of [...this.trails.keys()].slice(0, -MOST_TRAILS)) this.trails.delete(link);
  }

  private follow(): void {
    // Opening the address that is already open drops the entry's state, and not the work.
    // Nor does opening the judge's, which names no map.
    const keepsWork = (location.hash === this.hash || isJudging()) && history.state === null;
    this.hash = location.hash;
    if (keepsWork) return this.write();
    this.keepTrail();
    const entry = currentEntry();
    const { scene, viewing } = this.read(entry);
    const trail = this.trails.get(entry.hash);
    // Only a link that is opened for the first time can be undone.
    if (!trail && history.state === null) this.store.change(scene);
    else this.store.resume(trail ?? { past: [], scene, future: [] });
    this.store.view(viewing);
    // An opened link stays as it was spelt until the scene changes.
    clearTimeout(this.timer);
    [this.link, this.written, this.writtenViewing] = [
      entry.hash,
      this.store.scene,
      this.store.viewing,
    ];
    // The entry was left before its last change had been written.
    if (trail && !isSameMap(trail.scene.layout, scene.layout) && !this.isBroken) this.write();
  }

  private showProblem(): void {
    const broken = this.broken.get(this.store.scene.layout);
    if (broken) notify("link-error", broken.problem);
    else dismiss("link-error");
  }

  private get entry(): Entry {
    const { scene, viewing } = this.store;
    const { layout, file, paintings, wanted } = scene;
    return {
      hash: this.broken.get(layout)?.hash ?? toLink(scene, viewing),
      file,
      paintings,
      wanted,
    };
  }

  private writeSoon(): void {
    clearTimeout(this.timer);
    if (this.isWritten) return;
    // A link that was opened meanwhile wins.
    const write = (): unknown => location.hash === this.hash && this.write();
    this.timer = setTimeout(write, Math.max(this.writtenAt + PAUSE_MS - performance.now(), 0));
  }

  private write(
    method: "replaceState" | "pushState" = "replaceState",
    judging = isJudging(),
  ): void {
    clearTimeout(this.timer);
    const { hash, ...background } = this.entry;
    const [address, least] = judging ? [JUDGE, { hash }] : [hash, {}];
    // A file may be too large for the history.
    [{ ...least, ...background }, least].some(
      (state) => !attempted(() => history[method](state, "", address)).problem,
    );
    [this.hash, this.link, this.writtenAt] = [
      location.hash,
      currentEntry().hash,
      performance.now(),
    ];
    this.written = this.link === hash ? this.store.scene : undefined;
    this.writtenViewing = this.store.viewing;
  }

  private leave(): void {
    for (const listener of this.leaving) listener();
    const { hash, at } = this.departure ?? { hash: this.hash, at: Infinity };
    const isKept = this.isWritten && this.writtenAt < at;
    handOver("unwritten", isKept ? null : { ...this.entry, replaces: [hash, this.hash] });
  }
}
