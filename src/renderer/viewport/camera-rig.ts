import CameraControls from 'camera-controls';
import {
  Box3,
  MathUtils,
  Matrix4,
  PerspectiveCamera,
  Quaternion,
  Raycaster,
  Sphere,
  Spherical,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import { centreOf, sizeOf, type Box } from '../../core/blocks/box.ts';
import { add, length, normalize, scale, subtract, type Vec3 } from '../../core/blocks/position.ts';
import type { CameraPose } from '../../preload/contract/preferences.ts';

export type CameraMode = 'orbit' | 'fly';

const FIELD_OF_VIEW = 50;
/** Flying is orbiting a point just ahead of the eye. */
const FLY_REACH = 0.05;
const ORBIT_REACH = 24;
const BLOCKS_PER_SECOND = 18;
const SPRINT = 3;

/** Right, up and forward, by the key's place on the keyboard. */
const MOVES: Record<string, Vec3> = {
  KeyW: [0, 0, 1],
  KeyS: [0, 0, -1],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyE: [0, 1, 0],
  KeyQ: [0, -1, 0],
};
const TURNS: Record<string, readonly [around: number, over: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The camera, and how the pointer and the keys move it. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.2, 3000);
  readonly controls: CameraControls;
  readonly #held = new Set<string>();
  readonly #wake: () => void;
  #isSprinting = false;
  #mode: CameraMode = 'orbit';

  constructor(element: HTMLElement, wake: () => void) {
    this.#wake = wake;
    CameraControls.install({
      THREE: { Box3, Matrix4, Quaternion, Raycaster, Sphere, Spherical, Vector2, Vector3, Vector4 },
    });
    this.controls = Object.assign(new CameraControls(this.camera, element), {
      smoothTime: 0.12,
      draggingSmoothTime: 0.04,
      dollyToCursor: true,
      infinityDolly: true,
      maxDistance: 600,
    });
    this.controls.mouseButtons.middle = CameraControls.ACTION.TRUCK;
    for (const type of ['controlstart', 'control', 'transitionstart'] as const)
      this.controls.addEventListener(type, wake);
    this.#tune();

    // A trackpad has no second button to drag with, and its pinch arrives as a wheel with Ctrl.
    const { ROTATE, TRUCK } = CameraControls.ACTION;
    element.addEventListener(
      'pointerdown',
      ({ shiftKey }) => (this.controls.mouseButtons.left = shiftKey ? TRUCK : ROTATE),
      true,
    );
    element.addEventListener('wheel', (event) => this.#onWheel(event), { capture: true, passive: false });
    element.addEventListener('keydown', (event) => this.#onKey(event, true));
    element.addEventListener('keyup', (event) => this.#onKey(event, false));
    element.addEventListener('blur', () => this.#held.clear());
  }

  get pose(): CameraPose {
    return {
      position: this.controls.getPosition(new Vector3()).toArray(),
      target: this.controls.getTarget(new Vector3()).toArray(),
    };
  }

  setPose({ position, target }: CameraPose, glide: boolean = false): void {
    const isFlying = this.#mode === 'fly';
    const toward = subtract(target, position);
    const aim =
      isFlying || length(toward) < 1
        ? add(position, scale(normalize(toward), isFlying ? FLY_REACH : ORBIT_REACH))
        : target;
    void this.controls.normalizeRotations().setLookAt(...position, ...aim, glide);
    this.#wake();
  }

  /** Looks at a point from the present direction and distance. */
  moveTo(point: Vec3): void {
    const { position, target } = this.pose;
    this.setPose({ position: add(point, subtract(position, target)), target: point });
  }

  /** Turns by the shorter way, and keeps its tilt. */
  faceNorth(): void {
    void this.controls.normalizeRotations().rotateAzimuthTo(0, true);
    this.#wake();
  }

  setMode(mode: CameraMode): void {
    this.#mode = mode;
    this.#tune();
    this.setPose(this.pose);
  }

  /**
   * Brings a box into view, from the present direction unless another is given.
   * @param room The height of the view, in diagonals of the box.
   */
  frame(box: Box<Vec3>, from?: Vec3, glide: boolean = true, room: number = 1.4): void {
    const { position, target } = this.pose;
    const centre = centreOf(box);
    const distance = Math.max(
      10,
      (length(sizeOf(box)) * room) / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)),
    );
    const isNear = length(subtract(centre, target)) < 200;
    this.setPose(
      {
        position: add(centre, scale(normalize(from ?? subtract(position, target)), distance)),
        target: centre,
      },
      glide && isNear,
    );
  }

  /** Whether the camera moved. */
  update(seconds: number): boolean {
    const speed = seconds * BLOCKS_PER_SECOND * (this.#isSprinting ? SPRINT : 1);
    for (const code of this.#held) {
      const [right, up, forward] = scale(MOVES[code] ?? [0, 0, 0], speed);
      const [around, over] = TURNS[code] ?? [0, 0];
      const turn = this.#mode === 'fly' ? -seconds : seconds;
      void this.controls.truck(right, 0);
      void this.controls.elevate(up);
      void this.controls.forward(forward);
      void this.controls.rotate(around * turn * 1.6, over * turn);
    }
    return this.controls.update(seconds) || this.#held.size > 0;
  }

  #tune(): void {
    const isFlying = this.#mode === 'fly';
    const turnSpeed = isFlying ? 0.35 : 0.6;
    Object.assign(this.controls, {
      minDistance: isFlying ? FLY_REACH : 4,
      azimuthRotateSpeed: turnSpeed,
      polarRotateSpeed: turnSpeed,
      truckSpeed: isFlying ? 2 * (ORBIT_REACH / FLY_REACH) : 2,
    });
  }

  #onWheel(event: WheelEvent): void {
    if (this.#mode === 'orbit' && !event.ctrlKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (this.#mode === 'fly') void this.controls.dollyInFixed(-event.deltaY / 40, true);
    else void this.controls.dolly((-event.deltaY / 100) * this.controls.distance, true);
  }

  #onKey(event: KeyboardEvent, isDown: boolean): void {
    this.#isSprinting = event.shiftKey;
    if (!isDown) this.#held.delete(event.code);
    else if (
      (event.code in MOVES || event.code in TURNS) &&
      !event.ctrlKey &&
      !event.metaKey &&
      !event.altKey &&
      !event.defaultPrevented
    ) {
      this.#held.add(event.code);
      this.#wake();
    }
  }
}
