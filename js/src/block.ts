// The memory that is shared with a WebAssembly module. native/block.rs is the other side.

/** What the module for ellipses and the one for ellipsoids both export. */
interface Glue {
  initSync(from: { module: BufferSource | WebAssembly.Module }): { memory: WebAssembly.Memory };
  section_start(section: number): number;
  rows_in_block(): number;
  failed_argument(): number | undefined;
  failed_row(): number;
  failure_reason(): string;
  overlaps(
    firsts: Float64Array,
    seconds: Float64Array | undefined,
    sides: Float64Array,
    margin: number,
    wanted: number,
  ): Float64Array | undefined;
}

export class Block {
  /** Where each section starts in `numbers()`, and how many rows it holds. */
  arguments = [0, 0, 0];
  answers = 0;
  rows = 0;

  private memory: WebAssembly.Memory | undefined;
  private view = new Float64Array(0);

  /** `entry` is the import that starts the module by itself. */
  constructor(
    readonly native: Glue,
    private readonly entry: string,
  ) {}

  start(module: BufferSource | WebAssembly.Module): void {
    this.memory = this.native.initSync({ module }).memory;
    this.arguments = [0, 1, 2].map(this.native.section_start);
    this.answers = this.native.section_start(3);
    this.rows = this.native.rows_in_block();
  }

  startFromBase64(encoded: string): void {
    const text = atob(encoded);
    const bytes = new Uint8Array(text.length);
    for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
    this.start(bytes);
  }

  /** The module's memory. Any call of the module may grow it, which empties every earlier view. */
  numbers(): Float64Array {
    return this.view.length === 0 ? this.newView() : this.view;
  }

  private newView(): Float64Array {
    this.view = new Float64Array(this.checkLoaded().buffer);
    return this.view;
  }

  /** For a call of the module that does not begin by writing to `numbers()`. */
  checkLoaded(): WebAssembly.Memory {
    if (this.memory === undefined)
      throw new Error(`call load() first, or import from "${this.entry}"`);
    return this.memory;
  }

  /** The number at `place` among the answers of the last call. */
  answer(place = 0): number {
    return this.numbers()[this.answers + place];
  }
}
