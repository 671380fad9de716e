import { useState } from "preact/hooks";
import { api, reason } from "../api";
import { Dialog, Problem } from "./Dialog";

/** Asks before closing a table for everyone. */
export function CloseTable(props: { table: string; onCancel: () => void; onClosed: () => void }) {
  const [problem, setProblem] = useState<string>();
  const close = () =>
    api.close(props.table).then(props.onClosed, (error) => setProblem(reason(error)));
  const footer = (
    <>
      <Problem text={problem} />
      <button type="button" class="button" onClick={props.onCancel}>
        Keep it open
      </button>
      <button type="button" class="button primary" onClick={close}>
        Close it for good
      </button>
    </>
  );
  return (
    <Dialog title="Close this table?" onClose={props.onCancel} footer={footer}>
      <p>
        Play ends for everyone, and the table leaves the lobby. Its link still leads to the replay
        and the save.
      </p>
    </Dialog>
  );
}
