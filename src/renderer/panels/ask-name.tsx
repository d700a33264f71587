import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Dialog, showDialog } from '../ui/dialog.tsx';

/** The longest that a server takes. */
const MAX_LENGTH = 255;

/** For something new on a server. Resolves with nothing for Cancel. */
export function askName(title: string): Promise<string | undefined> {
  return showDialog<string>((close) => <NameDialog title={title} close={close} />);
}

function NameDialog({
  title,
  close,
}: {
  readonly title: string;
  readonly close: (name?: string) => void;
}): ReactNode {
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const buttons = (
    <>
      <Button onPress={() => close()}>Cancel</Button>
      <Button look="primary" disabled={!name} onPress={() => close(name)}>
        Add
      </Button>
    </>
  );
  return (
    <Dialog title={title} onDismiss={close} buttons={buttons}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (name) close(name);
        }}
      >
        <input
          className="input"
          aria-label="Name"
          placeholder="Name"
          maxLength={MAX_LENGTH}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </form>
    </Dialog>
  );
}
