// How a gate moves. Minecraft has no moving blocks, so a playback picks the cells that a gate fills on each tick.
// Start with `Playback` below, which solid/ and knk/ each implement. The rest of this folder is what they share:
// the clock, rotations, leaf players and the swept path, and the editor's changes to a motion.
import type { PlacedBlock } from '../blocks/block-state.ts';
import type { BlockPos, Offset, Vec3 } from '../blocks/position.ts';
import type { Fix, Report } from '../findings/finding.ts';
import type { Gate, PlaybackName } from '../gate/gate.ts';
import type { Leaf } from '../gate/leaf.ts';
import type { Instant, Way } from '../gate/timing.ts';
import type { Frame, LeafPlayer } from './leaf-player.ts';
import type { Sweep } from './swept-path.ts';

/** Everything that differs between playbacks. frames/playbacks.ts lists them. */
export interface Playback {
  readonly name: PlaybackName;
  readonly label: string;
  readonly hint: string;
  /** One for each leaf, in the source's coordinates. They play on through a jam. */
  players(gate: Gate, way: Way): LeafPlayer[];
  /** Where a leaf stops for good on its own blocks. */
  jams(gate: Gate): readonly SelfJam[];
  /** Where its frames depart from the design, in words for the user. */
  caveats(gate: Gate): string[];
  /** Whether a leaf that was built open would end elsewhere unless that pose is spelled out. */
  needsOpenPose(gate: Gate, leafIndex: number): boolean;

  /** How far apart the places are that a hinge can take, in blocks. */
  readonly hingeStep: number;
  /** The nearest pivot that it can turn this leaf about. Both are relative to the leaf's anchor. */
  snapPivot(leaf: Leaf, pivot: Vec3): Offset;
  /** Whether it can stretch a drawbridge to its `deckLength`. */
  readonly hasDeckLength: boolean;

  /** Whether sand and the like fall once they are placed. */
  readonly hasGravity: boolean;
  /** Whether a block that meets one of its own material replaces it, instead of jamming. */
  readonly erasesOwnMaterial: boolean;
  /** Whether signs, banners and heads keep their contents as they move. */
  readonly keepsContents: boolean;
  /** Whether a slide can hide behind a wall of any outline, and not only outside its box. */
  readonly hidesByOutline: boolean;
  /** Changes that might clear a jam. The `jam` rule offers those that do. */
  jamFixes(gate: Gate): Fix[];
  /** Its own reports, by rule name. Those under the name of a shared rule follow that rule's. */
  check(played: PlayedGate): Readonly<Record<string, Iterable<Report>>>;
}

export interface SelfJam extends Instant {
  readonly leaf: number;
  readonly cells: readonly BlockPos[];
}

/** A gate in one playback, as check rules see it. */
export interface PlayedGate {
  readonly gate: Gate;
  readonly neighbours: readonly Gate[];
  readonly closed: readonly PlacedBlock[];
  readonly players: readonly LeafPlayer[];
  readonly sweep: Sweep;
  readonly frameAt: (tick: number) => Frame;
}
