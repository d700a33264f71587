import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { setPreferences, usePreferences } from '../state/preferences.ts';

interface SplitProps {
  /** The width of the side panel is remembered under this. */
  readonly id: string;
  readonly sideLabel: string;
  readonly side: ReactNode;
  readonly sideWidth?: number;
  readonly children: ReactNode;
}

/** Some content, and beside it a panel whose edge can be dragged. */
export function Split({ id, sideLabel, side, sideWidth = 340, children }: SplitProps): ReactNode {
  const { layouts } = usePreferences.getState();
  return (
    <Group
      className="split"
      disableCursor
      defaultLayout={layouts[id]}
      onLayoutChanged={(layout, { isUserInteraction }) =>
        isUserInteraction && setPreferences({ layouts: { ...layouts, [id]: layout } })
      }
    >
      <Panel id="content" minSize={560} className="column">
        {children}
      </Panel>
      <Separator className="separator" aria-label={`Width of ${sideLabel}`} />
      <Panel
        id="side"
        defaultSize={sideWidth}
        minSize={300}
        groupResizeBehavior="preserve-pixel-size"
        className="column"
      >
        <aside className="column side-panel" aria-label={sideLabel}>
          {side}
        </aside>
      </Panel>
    </Group>
  );
}
