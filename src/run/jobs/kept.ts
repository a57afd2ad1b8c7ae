/** What a thread has loaded, kept from chunk to chunk. The least recently used goes first. */
export class KeptLoads<Value> {
  private readonly values = new Map<string, Value>();

  constructor(private readonly most = 64) {}

  async get(key: string, load: () => Promise<Value>): Promise<Value> {
    const value = this.values.get(key) ?? (await load());
    this.values.delete(key);
    this.values.set(key, value);
    if (this.values.size > this.most) this.values.delete(this.values.keys().next().value as string);
    return value;
  }
}
