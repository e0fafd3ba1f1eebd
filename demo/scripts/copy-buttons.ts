/** Makes the button of each `.snippet` copy its code. */
export function enableCopyButtons(): void {
  for (const snippet of document.querySelectorAll('.snippet')) {
    const code = snippet.querySelector('code')!;
    const status = snippet.querySelector('[role=status]')!;
    let timer: number | undefined;

    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(code.textContent);
        status.textContent = 'Copied';
      } catch {
        getSelection()?.selectAllChildren(code);
        status.textContent = 'Selected: copy it from there';
      }
      clearTimeout(timer);
      timer = setTimeout(() => (status.textContent = ''), 4000);
    };
    snippet.querySelector('button')!.addEventListener('click', () => void copy());
  }
}
