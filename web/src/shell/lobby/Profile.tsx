import { api, secret, useFetched } from "../api";
import { Dialog, Problem } from "../kit/Dialog";
import { Share } from "../kit/Share";
import { go, Link } from "../router";
import { recall, remember } from "../stored";

export function ProfileLink({ onClose }: { onClose: () => void }) {
  const { data, error } = useFetched(secret);
  return (
    <Dialog title="Play on my other device" onClose={onClose}>
      <p>This private link opens all your tables, in your seats. Do not give it to anyone else.</p>
      <Problem text={error} />
      {/* After the #, so that the secret stays out of requests and logs. */}
      {data && <Share path={`/me#${data}`} label="Private link" />}
    </Dialog>
  );
}

export function MoveProfile() {
  const offered = location.hash.slice(1);
  const { data, error } = useFetched(async () => {
    const own = recall("secret");
    const here = own && own !== offered ? await api.tablesOf(own).catch(() => []) : [];
    return { there: await api.tablesOf(offered), here };
  });
  const adopt = () => {
    remember("secret", offered);
    go("/", true);
  };
  return (
    <main class="sheet">
      <h1>Bring your tables here</h1>
      <Problem text={error && `This link does not work. ${error}`} />
      {data && <p>Tables in the linked profile: {data.there.length}.</p>}
      {data && data.here.length > 0 && (
        <p class="hint warning">
          This browser has a profile of its own (tables: {data.here.length}), and will lose those
          seats. To keep them, first save its link from “My other device” in the lobby.
        </p>
      )}
      <div class="actions">
        {data && (
          <button type="button" class="button primary" onClick={adopt}>
            Use this profile
          </button>
        )}
        <Link to="/" class="button">
          Back to the lobby
        </Link>
      </div>
    </main>
  );
}
