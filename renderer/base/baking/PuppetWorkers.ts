import { type Beat, beatResource, type Piece, type Sources } from '@moyun/core';
import { BakeWorker } from '@moyun/core/picture';
import * as puppet from '@moyun/core/puppet';
import { LRUCache } from 'lru-cache';

export interface FittedPart {
  readonly cut: puppet.PartCut;
  readonly mesh: puppet.PartMesh;
  /** A plain one with about as many triangles. */
  readonly grid: puppet.PartMesh;
  readonly figures: puppet.MeshFigures;
}

export type PuppetRequest = { readonly cut: puppet.PartCut; readonly pictures: puppet.Pictures } | puppet.AuditOrder;
/** `unread` has the ids of the parts that it had to leave out, because a picture of theirs cannot be read. */
type BeatAudit = puppet.Audit & { readonly unread: readonly string[] };
export type Audits = Readonly<Record<string, BeatAudit>>;

const MOST_PARTS = 1000;

const createWorker = (): BakeWorker<PuppetRequest> =>
  new BakeWorker(() => new Worker(new URL('./puppet.worker.ts', import.meta.url), { type: 'module' }));

/** For how long a shot's marks show: in it, and in the shots after it that keep them. */
function secondsOnSheet(piece: Piece, index: number): number {
  const { shots } = piece;
  return shots[index].duration + (shots[index + 1]?.keepMarks ? secondsOnSheet(piece, index + 1) : 0);
}

/** Meshes parts and audits motion, each in a worker, and remembers both, so that an undo costs nothing. */
export class PuppetWorkers {
  private readonly workers = { meshes: createWorker(), audits: createWorker() };
  private readonly parts = new LRUCache<string, Promise<FittedPart | undefined>>({ max: MOST_PARTS });
  private readonly audits = new WeakMap<Beat, { rig: puppet.Rig; key: string; audit: BeatAudit }>();
  private lastPart: Promise<unknown> = Promise.resolve();

  /** A part whose picture cannot be read is left out. The check of the piece's sources reports it. */
  async fit(rig: puppet.Rig, sources: Sources, signal?: AbortSignal): Promise<FittedPart[]> {
    const fitted: FittedPart[] = [];
    for (const cut of puppet.cutOf(rig)) {
      signal?.throwIfAborted();
      const part = await this.fitPart(cut, sources);
      if (part) fitted.push(part);
    }
    signal?.throwIfAborted();
    return fitted;
  }

  /** Of every puppet's beat that is drawn. Abort one call before making the next. */
  async audit(piece: Piece, sources: Sources, signal?: AbortSignal): Promise<Audits> {
    const audits: Record<string, BeatAudit> = {};
    for (const [index, shot] of piece.shots.entries()) {
      for (const beat of shot.beats) {
        const named = beatResource(piece, 'puppets', beat);
        if (!named || beat.muted || beat.start >= shot.duration) continue;
        const [rig, seconds] = [puppet.meshedRig(named, beat, piece), secondsOnSheet(piece, index) - beat.start];
        const [key, known] = [
          `${sources.keyOf(...puppet.picturesIn(puppet.cutOf(rig)))} ${piece.fps} ${seconds}`,
          this.audits.get(beat),
        ];
        if (known?.rig !== rig || known.key !== key) {
          const meshes = (await this.fit(rig, sources, signal)).map(({ mesh }) => mesh);
          const audit = await this.auditInWorker({ rig, meshes, beat, fps: piece.fps, seconds }, signal);
          const unread = puppet.cutOf(rig).flatMap(({ id }) => (meshes.some((mesh) => mesh.id === id) ? [] : id));
          this.audits.set(beat, { rig, key, audit: { ...audit, unread } });
        }
        audits[beat.id] = this.audits.get(beat)!.audit;
      }
    }
    return audits;
  }

  dispose(): void {
    for (const worker of Object.values(this.workers)) worker.stop('it is no longer needed');
  }

  private fitPart(cut: puppet.PartCut, sources: Sources): Promise<FittedPart | undefined> {
    const key = `${sources.keyOf(...puppet.picturesIn([cut]))} ${JSON.stringify(cut)}`;
    if (!this.parts.has(key)) {
      const fitting = this.lastPart.then(async () => {
        const pictures = await puppet.gatherPictures([cut], sources).catch(() => undefined);
        return pictures && ((await this.workers.meshes.bake({ cut, pictures })) as FittedPart);
      });
      this.parts.set(key, fitting);
      this.lastPart = fitting.catch(() => undefined);
    }
    return this.parts.get(key)!;
  }

  private auditInWorker(order: puppet.AuditOrder, signal?: AbortSignal): Promise<puppet.Audit> {
    const stop = (): void => this.workers.audits.stop('the piece has changed');
    signal?.addEventListener('abort', stop);
    const audit = this.workers.audits.bake(order) as Promise<puppet.Audit>;
    return audit.finally(() => signal?.removeEventListener('abort', stop));
  }
}
