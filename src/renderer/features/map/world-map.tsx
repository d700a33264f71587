import { X } from 'lucide-react';
import {
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { chunkKey } from '../../../core/blocks/chunk.ts';
import type { Vec3 } from '../../../core/blocks/position.ts';
import { NO_HEIGHT, TILE_SIZE, type MapTile } from '../../../core/map/tile.ts';
import { goToGate } from '../../actions/open-gates.ts';
import { showMap, useNavigation } from '../../state/navigation.ts';
import { useWorld, type OpenWorld } from '../../state/world.ts';
import { Button } from '../../ui/button.tsx';
import { viewport } from '../../viewport/viewport.ts';
import { panned, placeAt, regionsInView, zoomed, type MapPoint, type MapWindow } from './map-window.ts';
import { namedOf, useMarkers } from './use-markers.ts';
import { useTiles } from './use-tiles.ts';
import './map.css';

const MIDDLE: MapPoint = { right: 0, down: 0 };
const CLICK_SLOP_PIXELS = 5;
const KEY_PIXELS = 48;

export function WorldMap(): ReactNode {
  const world = useWorld((state) => state.world);
  return useNavigation((state) => state.isMapShown) && world && <ShownMap world={world} />;
}

function close(): void {
  showMap(false);
  viewport.canvas.focus({ focusVisible: false });
}

function goTo(pos: Vec3): void {
  viewport.rig.moveTo(pos);
  close();
}

function pointOf({ currentTarget, clientX, clientY }: MouseEvent): MapPoint {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return { right: clientX - left - width / 2, down: clientY - top - height / 2 };
}

function focus(element: HTMLElement | null): void {
  element?.focus({ focusVisible: false });
}

function ShownMap({ world }: { readonly world: OpenWorld }): ReactNode {
  const [view, setView] = useState<MapWindow>(() => ({
    x: viewport.rig.pose.target[0],
    z: viewport.rig.pose.target[2],
    zoom: 2,
  }));
  const corner = { right: viewport.canvas.clientWidth / 2, down: viewport.canvas.clientHeight / 2 };
  const { tiles, isLoading } = useTiles(world, regionsInView(view, corner));
  const markers = useMarkers(world);
  useEffect(() => viewport.cover(), []);
  const press = useRef<{ readonly point: MapPoint; readonly view: MapWindow; isDrag: boolean } | null>(null);

  const styleAt = (x: number, z: number): CSSProperties => ({
    left: (x - view.x) * view.zoom,
    top: (z - view.z) * view.zoom,
  });
  const isInView = ([x, , z]: Vec3): boolean =>
    Math.abs(x - view.x) * view.zoom < corner.right && Math.abs(z - view.z) * view.zoom < corner.down;
  const shown = markers.filter(({ pos }) => isInView(pos));
  const named = namedOf(shown, view.zoom);

  const goToPoint = (point: MapPoint): void => {
    const place = placeAt(view, point);
    const [x, z] = [Math.floor(place.x), Math.floor(place.z)];
    const tile = tiles.get(chunkKey(Math.floor(x / TILE_SIZE), Math.floor(z / TILE_SIZE)));
    const height = tile?.heights[(z - tile.z * TILE_SIZE) * TILE_SIZE + x - tile.x * TILE_SIZE] ?? NO_HEIGHT;
    goTo([x, height === NO_HEIGHT ? viewport.rig.pose.target[1] : height, z]);
  };
  const drag = (event: MouseEvent): void => {
    if (!press.current) return;
    const { point, view: from } = press.current;
    const by = { right: point.right - pointOf(event).right, down: point.down - pointOf(event).down };
    if ((press.current.isDrag ||= Math.hypot(by.right, by.down) > CLICK_SLOP_PIXELS))
      setView(panned(from, by));
  };
  const onKey = (event: KeyboardEvent): void => {
    const pan = (right: number, down: number) => () =>
      setView(panned(view, { right: right * KEY_PIXELS, down: down * KEY_PIXELS }));
    const zoom = (factor: number) => () => setView(zoomed(view, factor, MIDDLE));
    const actions: Record<string, () => void> = {
      ArrowLeft: pan(-1, 0),
      ArrowRight: pan(1, 0),
      ArrowUp: pan(0, -1),
      ArrowDown: pan(0, 1),
      '+': zoom(1.5),
      '=': zoom(1.5),
      '-': zoom(1 / 1.5),
      Enter: () => goToPoint(MIDDLE),
      Escape: close,
    };
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]!();
  };

  return (
    <section className="map" aria-label="Map" aria-busy={isLoading}>
      <div
        ref={focus}
        className="land"
        role="application"
        aria-label="The land from above"
        tabIndex={0}
        onKeyDown={onKey}
        onWheel={(event) =>
          setView(zoomed(view, Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)), pointOf(event)))
        }
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          press.current = { point: pointOf(event), view, isDrag: false };
        }}
        onPointerMove={drag}
        onPointerUp={(event) => press.current?.isDrag === false && goToPoint(pointOf(event))}
        onLostPointerCapture={() => (press.current = null)}
      >
        <div className="middle">
          {[...tiles].map(
            ([key, tile]) =>
              tile && (
                <Tile
                  key={key}
                  tile={tile}
                  style={{
                    ...styleAt(tile.x * TILE_SIZE, tile.z * TILE_SIZE),
                    width: Math.ceil(TILE_SIZE * view.zoom),
                  }}
                />
              ),
          )}
        </div>
      </div>
      <div className="middle">
        {shown.map(({ label, icon, kind, pos, gateId, isSelected }, index) => (
          <Button
            key={index}
            className={`marker ${kind}`}
            icon={icon}
            label={label}
            aria-pressed={isSelected}
            data-name={named.includes(gateId!) ? label : undefined}
            style={styleAt(pos[0] + 0.5, pos[2] + 0.5)}
            onPress={() => (gateId ? goToGate(gateId) : goTo(pos))}
          />
        ))}
      </div>
      <div className="floating close">
        <Button icon={X} label="Close the map" onPress={close} />
      </div>
      <p className="prompt">
        {isLoading ? 'Drawing the map…' : 'Click to go there · Drag to pan · Wheel to zoom'}
      </p>
    </section>
  );
}

function Tile({ tile, style }: { readonly tile: MapTile; readonly style: CSSProperties }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => canvas.current?.getContext('2d')?.putImageData(new ImageData(tile.pixels, TILE_SIZE), 0, 0),
    [tile],
  );
  return <canvas ref={canvas} width={TILE_SIZE} height={TILE_SIZE} style={style} />;
}
