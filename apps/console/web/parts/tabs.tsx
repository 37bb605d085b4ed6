export interface Tab {
  label: string;
  href: string;
  isCurrent: boolean;
  count?: number | undefined;
}

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <a key={tab.label} href={tab.href} aria-current={tab.isCurrent ? "page" : undefined}>
          {tab.label}
          {Boolean(tab.count) && <small>{tab.count}</small>}
        </a>
      ))}
    </nav>
  );
}
