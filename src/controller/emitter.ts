/** An `EventTarget` whose events are typed by name. */
export class Emitter<Events> extends EventTarget {
  on<Name extends keyof Events & string>(name: Name, listener: (detail: Events[Name]) => void): void {
    this.addEventListener(name, (event) => listener((event as CustomEvent<Events[Name]>).detail));
  }

  protected emit<Name extends keyof Events & string>(name: Name, detail?: Events[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
