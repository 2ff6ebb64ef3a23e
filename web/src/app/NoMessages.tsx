/** Shown when the messages could not be fetched, so it has its own, in both languages. */
export function NoMessages() {
  return (
    <div class="panel narrow" role="alert">
      <p lang="cs">Stránku se nepodařilo načíst. Zkontrolujte připojení.</p>
      <p lang="en">The page could not be loaded. Check your connection.</p>
      <button type="button" class="primary" onClick={() => location.reload()}>
        <span lang="cs">Načíst znovu</span> / <span lang="en">Load again</span>
      </button>
    </div>
  );
}
