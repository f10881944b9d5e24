import { Tick } from "../../kit/ui/fields.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import styles from "./key-list.module.css";
import { shortcuts, useSingleKeys } from "./shortcuts.ts";

export default function KeyList() {
  const { storyteller } = useTable();
  const [singleKeys, setSingleKeys] = useSingleKeys();
  const keys = [
    { key: navigator.userAgent.includes("Mac") ? "⌘ K" : "Ctrl K", does: "Find or do anything" },
    ...shortcuts.filter((each) => storyteller || !each.storyteller),
    { key: "Esc", does: "Close a dialog, or leave your post" },
    { key: "?", does: "Show this list" },
  ];
  return (
    <div className="stack">
      <dl className={styles.keys}>
        {keys.map(({ key, does }) => (
          <div key={key} className="spread">
            <dt>{does}</dt>
            <dd>
              <kbd>{key}</kbd>
            </dd>
          </div>
        ))}
      </dl>
      <Tick
        label="Use single keys"
        hint="They do nothing while you type in a field."
        value={singleKeys}
        onChange={setSingleKeys}
      />
    </div>
  );
}
