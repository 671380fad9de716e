import { useState } from "preact/hooks";
import { Field, Switch } from "../kit/controls";
import { Problem } from "../kit/Dialog";
import { useStored } from "../stored";
import { ThemeSwitch } from "../theme";
import { allowNotifications, chime } from "./alerts";

/** The settings that this device keeps for itself. */
export function Preferences({ countable, sharing }: { countable?: string; sharing: boolean }) {
  const [motion, setMotion] = useStored("motion");
  const [sound, setSound] = useStored("sound");
  const [notify, setNotify] = useStored("notify");
  const [counting, setCounting] = useStored("counting");
  const [curtain, setCurtain] = useStored("curtain");
  const [problem, setProblem] = useState<string | null>(null);
  return (
    <>
      <Field label="Theme">
        <ThemeSwitch />
      </Field>
      <Switch label="Animations" on={motion} onChange={setMotion} />
      <Switch
        label="Sound on my turn"
        on={sound}
        onChange={(on) => {
          setSound(on);
          if (on) chime();
        }}
      />
      <Switch
        label="Notification on my turn"
        hint="While this tab is open in the background, on a computer."
        on={notify}
        onChange={async (on) => {
          setNotify(on);
          const refusal = on ? await allowNotifications() : null;
          setProblem(refusal);
          if (refusal) setNotify(false);
        }}
      />
      <Problem text={problem} />
      {countable && (
        <Switch
          label="Keep count for me"
          hint={`Show ${countable}, as far as the log gives them away.`}
          on={counting}
          onChange={setCounting}
        />
      )}
      {sharing && (
        <Switch
          label="Curtain between players"
          hint="Turn it off to play with open hands on this device."
          on={curtain}
          onChange={setCurtain}
        />
      )}
    </>
  );
}
