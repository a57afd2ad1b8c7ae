/** kernel.ts as WebAssembly. `npm run build` writes the module. */
export declare const KERNEL_BASE64: string;
