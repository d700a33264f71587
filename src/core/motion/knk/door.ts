// A door as the Knights and Kings API takes it.
import type { BlockState } from '../../blocks/block-state.ts';
import type { GateType } from '../../gate/gate.ts';
import type { GateSettings } from '../../gate/settings.ts';

export interface KnkLocation {
  readonly name: string;
  readonly world: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface KnkSnapshot {
  readonly relativeX: number;
  readonly relativeY: number;
  readonly relativeZ: number;
  readonly worldX: number;
  readonly worldY: number;
  readonly worldZ: number;
  readonly materialName: string;
  /** A block state, not JSON. */
  readonly blockDataJson: BlockState;
  readonly tileEntityJson: string;
  readonly sortOrder: number;
}

/** The settings that a door carries under the gate's own names. */
export const KNK_DOOR_SETTINGS = [
  'healthMax',
  'isInvincible',
  'canRespawn',
  'respawnRateSeconds',
  'allowPassThrough',
  'passThroughDurationSeconds',
  'showHealthDisplay',
  'healthDisplayMode',
  'healthDisplayYOffset',
  'allowContinuousDamage',
  'continuousDamageMultiplier',
  'continuousDamageDurationSeconds',
] as const;

/** The design of a door. Its ids and its live state, such as `isActive`, are the upload's to add. */
export interface KnkDoorBody extends Pick<GateSettings, (typeof KNK_DOOR_SETTINGS)[number]> {
  readonly name: string;
  readonly gateType: GateType;
  readonly motionType: 'VERTICAL' | 'LATERAL' | 'ROTATION';
  readonly geometryDefinitionMode: 'PLANE_GRID';
  /** `NORTH_EAST` */
  readonly faceDirection: string;
  readonly anchorPoint: KnkLocation;
  readonly referencePoint1: KnkLocation;
  readonly referencePoint2: KnkLocation;
  readonly openAnchorPoint: KnkLocation | null;
  readonly geometryWidth: number;
  readonly geometryHeight: number;
  readonly geometryDepth: number;
  readonly motionDistanceBlocks: number;
  readonly clipToGeometryBounds: boolean;
  readonly rotationMaxAngleDegrees: number;
  readonly mirrorRotation: boolean;
  readonly animationDurationTicks: number;
  readonly animationTickRate: number;
  readonly scanMaxBlocks: number;
  readonly tileEntityPolicy: 'NONE' | 'DECORATIVE_ONLY' | 'ALL';
  readonly passThroughConditionsJson: string;
}

export interface KnkDoor {
  /** For `POST GateStructures/{id}/doors`. */
  readonly body: KnkDoorBody;
  /** For `POST GateDoors/{id}/snapshots/bulk`. */
  readonly snapshots: readonly KnkSnapshot[];
  /** For `…/openedSnapshots/bulk`. Usually empty, and then not to be sent. */
  readonly openedSnapshots: readonly KnkSnapshot[];
}

/** Paper 1.21.10, which the plugin runs on. */
export const KNK_DATA_VERSION = 4556;
export const KNK_GAME_VERSION = '1.21.10';

/** What the plugin places for a state that it cannot read. */
export const KNK_FALLBACK: BlockState = 'minecraft:stone';
