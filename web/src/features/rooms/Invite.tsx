import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import type { Room } from "../../protocol/wire";
import { Sharing } from "../../ui/Sharing";
import { linkOf } from "./followed-room";
import { t } from "./lazy-texts";

export function Invite({ room }: { room: Room }) {
  const address = location.origin + linkOf(room);
  return (
    <section class="panel" aria-label={t("room.invite")}>
      <h2>{t("room.invite")}</h2>
      <p class="aside">{t("room.inviteText")}</p>
      <Sharing
        address={address}
        text={t("room.shareText", { name: room.name })}
        send={t("room.send")}
      />
      <QrCode text={address} />
    </section>
  );
}

function QrCode({ text }: { text: string }) {
  // Scanners want a margin of four modules.
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 4 }), [text]);
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("room.qr")}>
      <path d={modules.join("")} />
    </svg>
  );
}
