import { Check, Copy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { api, useFetched } from "../api";
import { Segments } from "./controls";

const ON_THIS_COMPUTER = /^(localhost|127\.|\[::1\]|0\.0\.0\.0)/.test(location.hostname);

/** A link to this server for another device, with its QR code. */
export function Share({ path, label }: { path: string; label: string }) {
  const origins = useFetched(api.network).data?.origins;
  const [picked, setPicked] = useState<string>();
  const [copied, setCopied] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const origin = (ON_THIS_COMPUTER && (picked ?? origins?.[0])) || location.origin;
  const link = origin + path;
  const copy = async () => {
    box.current?.select();
    // A page served over plain HTTP on a home network has no clipboard object.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand("copy");
    setCopied(true);
  };
  return (
    <div class="share">
      <QrCode text={link} />
      <div>
        <div class="share-link">
          <input ref={box} readOnly value={link} aria-label={label} />
          <button type="button" class="button" onClick={copy}>
            {copied ? <Check size={16} /> : <Copy size={16} />}
            {copied ? "Copied" : "Copy"}
          </button>
        </div>
        {ON_THIS_COMPUTER && origins && origins.length > 1 && (
          <Segments
            label="Network address"
            value={origin}
            choices={origins.map((each) => [each, new URL(each).hostname] as const)}
            onChange={setPicked}
          />
        )}
        {ON_THIS_COMPUTER && origins?.length === 0 ? (
          <p class="hint warning">
            For now this link works on this computer only. To let in others on your network, restart
            Breakroom with <code>--host 0.0.0.0</code> added to the command. Your tables are kept.
          </p>
        ) : (
          <p class="hint">Open the link, or scan the code, on any device on the same network.</p>
        )}
      </div>
    </div>
  );
}

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges" role="img">
      <title>QR code of the link</title>
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} fill="#1c2430" />
    </svg>
  );
}
