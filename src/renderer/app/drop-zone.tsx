import { useState, type ReactNode } from 'react';
import { bridge } from '../state/bridge.ts';

/** The whole window takes dropped files. */
export function DropZone({ children }: { readonly children: ReactNode }): ReactNode {
  const [isOver, setIsOver] = useState(false);
  return (
    <div
      className="app"
      onDragOver={(event) => {
        event.preventDefault();
        setIsOver(event.dataTransfer.types.includes('Files'));
      }}
      onDragLeave={({ relatedTarget }) => relatedTarget || setIsOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setIsOver(false);
        bridge.drop([...event.dataTransfer.files]);
      }}
    >
      {children}
      {isOver && <div className="drop-hint">Drop a world, a schematic, gate files or a list of gates</div>}
    </div>
  );
}
