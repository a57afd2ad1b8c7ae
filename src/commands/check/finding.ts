/** How one check went. */
export interface Finding {
  readonly name: string;
  /** A check is skipped when another's failure leaves it nothing to go on. */
  readonly status: "passed" | "failed" | "skipped";
  readonly detail?: string;
  readonly fix?: string;
  /** A command that shows the failure again. */
  readonly command?: string;
}
