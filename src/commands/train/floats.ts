// Parameters as text, for a job's plan and for the checkpoint: 32-bit floats, low byte first, in base 64.

export function packFloats(floats: Float32Array): string {
  return Buffer.from(floats.buffer, floats.byteOffset, floats.byteLength).toString("base64");
}

export function unpackFloats(text: string): Float32Array {
  const floats = new Float32Array(
    Math.floor(Buffer.byteLength(text, "base64") / Float32Array.BYTES_PER_ELEMENT),
  );
  Buffer.from(floats.buffer).write(text, "base64");
  return floats;
}
